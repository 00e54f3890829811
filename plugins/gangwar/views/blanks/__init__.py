"""Files that are written for people to finish."""
