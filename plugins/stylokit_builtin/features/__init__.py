"""Features: document → counts of named things."""
