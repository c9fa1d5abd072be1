"""The checks of the Gaussian models' assumptions."""
