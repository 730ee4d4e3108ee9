"""`python -m stylokit`."""

from stylokit.cli import main

if __name__ == "__main__":
    main()
