"""Finds components by name. Plugins offer them through one pluggy hook."""
