"""Fixes as offers: what each one is, when it applies, and who would undo it. Nothing here writes."""
