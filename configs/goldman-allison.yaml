# Goldman and Allison's 75 tests: every subset of two or more of five authors, with each member's
# held-out novel as the unknown. docs/parsing.md lists the novels and gives the results.
#   pip install ".[stanza]" && stylokit download stanza
experiment: comparison
corpus: detectives/known         # two novels by each author, named Author_Title_Year.txt
test: detectives/disputed        # one more by each
validation: author-subsets
parser: {name: stanza, sample: 2000}
features: [graphemes, pos-markov, limit-words, pcfg-rules]
scorers: [chi-squared, difference]
voting: [hard, soft, learned]    # of the four features under each scorer, from equal weights
