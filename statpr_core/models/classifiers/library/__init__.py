"""The classifiers that come from scikit-learn, and the adapter that makes any of its classifiers one of ours."""
