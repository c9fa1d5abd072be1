"""From a project to its rows: which there are, their folds, and where the edits have moved them."""
