"""What every part of the window uses: theme, icons, language and preferences."""
