"""Checks of what the Gaussian models assume: normal classes, equal covariances, and no outlying rows."""
