"""The bot's speed, measured on real processes. `make bench` runs it; docs/performance.md gives the method."""
