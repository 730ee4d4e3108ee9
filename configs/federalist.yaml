# Who wrote the twelve disputed Federalist papers? Three voters share one table of words.
experiment: attribution
known: ../stylokit/examples/federalist-known.csv
unknown: ../stylokit/examples/federalist-disputed.csv
voters:
  - {feature: {name: function-words, size: 100}, scorer: chi-squared}
  - {feature: {name: limit-words, size: 200}, scorer: difference}
  - {feature: {name: function-words, size: 500}, scorer: cosine-delta}
voting: soft                     # or hard, learned
