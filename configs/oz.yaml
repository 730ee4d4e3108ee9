# Where does the style of the 28 Oz books change? Thompson took over from Baum at book 15.
experiment: changes
corpus: ../stylokit/examples/oz.csv
