"""Fitting and validating a project's model. `Results` is the way in."""
