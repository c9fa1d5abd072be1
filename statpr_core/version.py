"""The one place that gives the program's version."""

VERSION = "0.2.0"
