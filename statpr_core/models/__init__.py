"""What is learnt from a sample: transforms, classifiers, and the procedure that chains them."""
