# Trees and maps of the Oz books, coloured by author.
experiment: exploration
corpus: ../stylokit/examples/oz.csv
