"""From a string to tokens and tallies, in compiled passes over code points."""
