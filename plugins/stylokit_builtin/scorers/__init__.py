"""Scorers: they rank fitted models or candidate authors."""
