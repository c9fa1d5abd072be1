"""The docks' contents: a file for each, and one line for each in registry.py."""
