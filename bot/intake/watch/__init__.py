"""Noticing the failures that raise no alert. A watcher only says where to look: the diagnosis decides."""
