"""The built-in components, offered through the same hook as a third party's."""

from stylokit import Kind, Offer, hookimpl

# kind -> name -> (class, summary). A component lives in <kind>s/<name>.py.
COMPONENTS: dict[Kind, dict[str, tuple[str, str]]] = {
    "reader": {
        "brackets": ("Brackets", "Bracketed trees, as in the Penn Treebank."),
        "conllu": ("Conllu", "Tags and dependencies in CoNLL-U."),
        "docx": ("Docx", "Word documents."),
        "epub": ("Epub", "The chapters of an e-book."),
        "html": ("Html", "Web pages, without navigation and notes."),
        "pdf": ("Pdf", "PDF files that hold text."),
        "tei": ("Tei", "The body of a TEI text."),
        "text": ("Text", "Plain text in any common encoding."),
    },
    "parser": {
        "spacy": ("Spacy", "Tags and dependencies, quickly."),
        "stanza": ("Stanza", "Tags and constituency trees."),
    },
    "feature": {
        "char-ngrams": ("CharNgrams", "Runs of characters."),
        "dependency-rules": ("DependencyRules", "P(dependents | head's tag)."),
        "function-words": ("FunctionWords", "The commonest words, Ross's list, or your own."),
        "graphemes": ("Graphemes", "Single letters, digits and punctuation marks."),
        "limit-words": ("LimitWords", "Words that recur across one author's works."),
        "pcfg-rules": ("PcfgRules", "P(children | parent) in constituency trees."),
        "pos-markov": ("PosMarkov", "P(tag | previous tag)."),
        "word-ngrams": ("WordNgrams", "Runs of words and punctuation marks."),
    },
    "model": {
        "dirichlet-multinomial": ("DirichletMultinomial", "Shares that vary between documents."),
        "multinomial": ("Multinomial", "The same shares in every document."),
    },
    "scorer": {
        "aic": ("Aic", "Ranks models by log L - k."),
        "argamon-delta": ("ArgamonDelta", "Euclidean distance between z-scores."),
        "bic": ("Bic", "Ranks models by log L - (k/2) log n."),
        "burrows-delta": ("BurrowsDelta", "Mean absolute difference of z-scores."),
        "chi-squared": ("ChiSquared", "Pearson's statistic against an author's rates."),
        "cosine-delta": ("CosineDelta", "Cosine distance between z-scores."),
        "difference": ("Difference", "Kešelj's sum of squared relative differences."),
        "eder-delta": ("EderDelta", "Burrows's Delta with more weight on commoner items."),
        "likelihood": ("Likelihood", "Log-likelihood under any model, with or without drift."),
        "linear": ("Linear", "Ridge regression, or any scikit-learn classifier."),
        "min-max": ("MinMax", "Ružička's distance between rates."),
    },
}


@hookimpl
def stylokit_components() -> list[Offer]:
    """Offer every built-in by its import path."""
    return [
        Offer(kind, name, f"{__name__}.{kind}s.{name.replace('-', '_')}:{cls}", summary)
        for kind, components in COMPONENTS.items()
        for name, (cls, summary) in components.items()
    ]
