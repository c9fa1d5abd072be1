"""Changes to a project. Each function returns a new project, or raises a Problem."""
