"""The Table dock: every row, with its class, prediction and posteriors."""
