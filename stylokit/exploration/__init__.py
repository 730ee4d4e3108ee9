"""Distances between works, and the trees, maps and contrasts that are made from them."""
