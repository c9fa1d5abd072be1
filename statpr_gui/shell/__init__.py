"""The main window, with its docks, menus, toolbar and help."""
