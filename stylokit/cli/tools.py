"""The commands around the experiments."""

COMMANDS = ()
