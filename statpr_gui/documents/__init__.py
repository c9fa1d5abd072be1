"""Opening, saving and recovering a window's work."""
