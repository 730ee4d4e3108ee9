# Which scorer, on how many words, best tells the three authors of the Federalist apart?
experiment: comparison
corpus: ../stylokit/examples/federalist-known.csv
features: [{name: function-words, size: [50, 100, 200, 500]}]
scorers: [cosine-delta, burrows-delta, likelihood]
