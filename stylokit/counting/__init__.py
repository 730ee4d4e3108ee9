"""From a corpus to counts: reading, parsing, cutting into samples, and choosing items."""
