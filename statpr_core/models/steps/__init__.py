"""What is done to the rows before the classifier sees them: a file for each step, and a registry."""
