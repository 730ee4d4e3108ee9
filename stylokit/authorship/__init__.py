"""Who wrote it: voters, voting, folds and calibration."""
