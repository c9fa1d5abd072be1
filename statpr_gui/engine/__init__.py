"""The loop behind the window: the store, the frame scheduler, its planner and every thread."""
