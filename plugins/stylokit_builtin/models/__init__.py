"""Models of counts over time, from Ross (2019)."""
