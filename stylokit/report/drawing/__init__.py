"""The kinds of figure, which know nothing of any experiment. Lengths are in points."""
