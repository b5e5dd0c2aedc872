"""Groups: players who have chosen to be ranked among themselves."""
