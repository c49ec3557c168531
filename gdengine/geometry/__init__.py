"""Where each decision is made: along lines, and in the plane."""
