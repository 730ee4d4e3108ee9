"""A result, and the ways it leaves the program: the terminal, files and notebooks."""
