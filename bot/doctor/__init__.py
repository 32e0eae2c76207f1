"""Check all that the bot depends on, and say how to mend what is wrong. Nothing is posted, and no cluster changed."""

from bot.doctor.check import Check
from bot.doctor.examination import examine

__all__ = ["Check", "examine"]
