"""Diagnose text: logs, events, conditions and whatever people paste."""

from matchers.text.decode import NotText
from matchers.text.diagnose import diagnose_text

__all__ = ["NotText", "diagnose_text"]
