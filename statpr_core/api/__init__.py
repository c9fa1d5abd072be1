"""The Python interface, which `statpr_core` exports."""
