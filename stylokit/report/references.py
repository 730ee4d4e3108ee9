"""The works that a methods paragraph can cite."""

_WORKS = {
    "Argamon 2008": "Argamon, S. (2008). Interpreting Burrows's Delta: geometric and "
    "probabilistic foundations. Literary and Linguistic Computing 23(2), 131–147.",
    "Burrows 2002": "Burrows, J. (2002). ‘Delta’: a measure of stylistic difference and a guide "
    "to likely authorship. Literary and Linguistic Computing 17(3), 267–287.",
    "Craig and Kinney 2009": "Craig, H. and Kinney, A. F., eds (2009). Shakespeare, Computers, "
    "and the Mystery of Authorship. Cambridge University Press.",
    "Eder, Rybicki and Kestemont 2016": "Eder, M., Rybicki, J. and Kestemont, M. (2016). "
    "Stylometry with R: a package for computational text analysis. The R Journal 8(1), 107–121.",
    "Ross 2019": "Ross, G. J. (2019). Tracking the evolution of literary style via "
    "Dirichlet–multinomial change point regression. Journal of the Royal Statistical Society A.",
    "Smith and Aldridge 2011": "Smith, P. W. H. and Aldridge, W. (2011). Improving authorship "
    "attribution: optimizing Burrows' Delta method. Journal of Quantitative Linguistics 18(1), "
    "63–88.",
}


def cited(methods: str) -> list[str]:
    """Return the references of a paragraph."""
    return [work for key, work in _WORKS.items() if key in methods.replace("(", "")]
