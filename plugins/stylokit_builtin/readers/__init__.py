"""Readers: file → document."""
