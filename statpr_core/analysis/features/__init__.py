"""Which features matter, and how many are needed. Everything here is learnt from the training rows alone."""
