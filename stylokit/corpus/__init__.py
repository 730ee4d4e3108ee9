"""From folders, tables and texts in memory to a corpus of works."""
