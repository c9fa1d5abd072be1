"""Figures, reports and tables as files. Nothing here is imported until it is first wanted."""
