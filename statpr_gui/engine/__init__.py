"""The loop behind the window: the store, the frame scheduler and every thread."""
