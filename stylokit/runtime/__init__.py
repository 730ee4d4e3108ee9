"""How work is done, as opposed to what it finds: cache, workers and progress."""

import time

STARTED = time.time_ns()
"""When stylokit was imported."""
