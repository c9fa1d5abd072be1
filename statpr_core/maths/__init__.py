"""Numerical building blocks that know nothing of projects: moments, covariances, affine maps and metrics."""
