"""Probes put one question each to the cluster, and say exactly what does not fit. See docs/diagnosis.md."""
