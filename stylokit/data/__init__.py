"""The data that flow between the layers: documents, sentences and counts."""
