"""Signals become incidents: one per thing at fault, diagnosed again until it is over."""
