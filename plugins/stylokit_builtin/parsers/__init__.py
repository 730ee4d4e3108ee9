"""Parsers: passages → tagged sentences, with trees or heads."""
