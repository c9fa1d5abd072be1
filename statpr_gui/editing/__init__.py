"""Commands and dialogs that edit rows and units."""
