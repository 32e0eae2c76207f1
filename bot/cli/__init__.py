"""The `opdiag` command. Each subcommand imports what it needs only when it runs, to keep start-up short."""
