"""The frozen values that describe an analysis: tables, settings and the project."""
