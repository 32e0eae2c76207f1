"""The start of every `action_id`. After a colon may follow what tells two buttons of one kind apart."""

from enum import StrEnum


class Button(StrEnum):
    FIX_PROPOSE = "fix_propose"
    FIX_APPROVE = "fix_approve"
    FIX_REJECT = "fix_reject"
    FIX_UNDO = "fix_undo"
    LINK = "link"
