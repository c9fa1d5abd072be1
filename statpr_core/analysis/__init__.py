"""Further analyses of the results: regions, ROC curves, true errors, comparisons and predictions."""
