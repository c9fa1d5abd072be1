"""The subcommands that need no Qt: a module for each, with `configure(parser)` and `run(args)`."""
