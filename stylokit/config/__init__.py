"""The validated config of each experiment: one model behind YAML, the commands and Python."""
