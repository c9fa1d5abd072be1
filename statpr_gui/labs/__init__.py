"""Labs in the window. Each opens in a window of its own, so the user's work is never touched."""
