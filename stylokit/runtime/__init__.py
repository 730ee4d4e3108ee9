"""How work is done, as opposed to what it finds: cache, workers and progress."""
