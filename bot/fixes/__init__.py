"""From an offer to an outcome: propose, approve, apply, verify, undo."""
