"""Each experiment is a function `run(config) -> Findings`."""
