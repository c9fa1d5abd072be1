"""What every layer uses: array types, messages, limits, progress and safe file writing."""
