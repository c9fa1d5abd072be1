"""The application: starting it, its windows, and the commands that draw without one."""
