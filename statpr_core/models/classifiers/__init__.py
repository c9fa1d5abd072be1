"""The classifiers: a file for each family, and one line for each in registry.py."""
