"""The working behind the results: numbers that a reader can check on paper."""
