"""One module a command, each with `run(arguments, config)`. Only the chosen one is imported."""
