"""Rows whose features are the pixels of an image."""
