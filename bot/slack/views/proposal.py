"""A card's offers, a proposal in its thread, and the outcome below it."""

from bot.config.fixes import FixesConfig
from bot.fixes.desk import offers
from bot.fixes.model import FINISHED, Proposal, State, offer_id
from bot.fixes.plan import Refused
from bot.fixes.policy import approvers_for
from bot.incidents.model import Incident
from bot.slack.views.blocks import (
    Block,
    Message,
    actions,
    button,
    context,
    mention,
    message,
    own_words,
    paragraph,
    preformatted,
    rich,
    when,
)
from bot.slack.views.buttons import Button

_DIFF_LIMIT = 5000

_PROGRESS: dict[State, str] = {
    "approved": "Checking the diagnosis once more…",
    "running": "Applying…",
    "unknown": "The cluster did not answer, so it is not known yet whether the change was applied. Checking…",
    "applied": "Applied. Watching whether it helps…",
    "fixed": "Applied.",
    "not-fixed": "Applied.",
}
_OUTCOMES: dict[State, str] = {
    "fixed": "✅ Fixed.",
    "not-fixed": "❌ Not fixed.",
    "refused": "🚫 Nothing was changed.",
    "failed": "🚫 The change failed.",
}


def offer_blocks(incident: Incident, config: FixesConfig) -> tuple[list[Block], list[Block | None]]:
    """A button for each fix that is allowed. The others are shown as commands, with the reason."""
    buttons: list[Block] = []
    denied: list[Block | None] = []
    for fix in offers(incident)[:4]:
        try:
            approvers_for(config, incident.cluster, fix)
        except Refused as refusal:
            command = preformatted(fix.command) if fix.command else None
            denied.append(rich(paragraph(f"opdiag may not run this. {refusal}", lead=f"{fix.title}."), command))
        else:
            action_id = f"{Button.FIX_PROPOSE}:{offer_id(fix)}"
            buttons.append(button(f"{fix.title}…", action_id, incident.id, None if buttons else "primary"))
    return buttons, denied


def proposal_messages(proposal: Proposal) -> list[tuple[str, Message]]:
    """The thread's replies, each with a key that stays the same for as long as it is the same message."""
    replies = {"proposal": proposal_message(proposal), "outcome": outcome_message(proposal)}
    return [(f"{name}:{proposal.id}", reply) for name, reply in replies.items() if reply]


def proposal_message(proposal: Proposal) -> Message:
    where = f"[{proposal.cluster}] " if proposal.cluster else ""
    diff = "\n".join(proposal.diff)
    waiting = proposal.state == "proposed"
    return message(
        f"{where}Proposed: {proposal.fix.title}, {proposal.fix.target}",
        rich(
            paragraph(
                f"The exact change to {proposal.fix.target}, from a dry run:", lead=f"{where}{proposal.fix.title}."
            ),
            preformatted(diff, limit=_DIFF_LIMIT),
            paragraph("The change is longer than this. `opdiag audit` has all of it.")
            if len(diff) > _DIFF_LIMIT
            else None,
        ),
        rich(paragraph(proposal.caution, lead="⚠️ Note.")) if proposal.caution else None,
        own_words(_history(proposal), small=True),
        context("This cannot be undone.") if waiting and not proposal.undo else None,
        actions(
            button("Approve", Button.FIX_APPROVE, proposal.id, "primary"),
            button("Reject", Button.FIX_REJECT, proposal.id),
        )
        if waiting
        else None,
    )


def outcome_message(proposal: Proposal) -> Message | None:
    """A message of its own, since an edit would notify nobody."""
    if proposal.state not in _OUTCOMES:
        return None
    lead = _OUTCOMES[proposal.state]
    text = proposal.detail or f"{proposal.fix.title} helped: {proposal.fix.target} is healthy."
    undo = button("Undo…", Button.FIX_UNDO, proposal.id) if proposal.undo and proposal.state in FINISHED else None
    return message(f"{lead} {text}", rich(paragraph(text, lead=lead)), actions(undo))


def _history(proposal: Proposal) -> str:
    proposed = f"Proposed by {mention(proposal.proposer.id)}."
    if proposal.decider is None:
        return f"{proposed} {'Expires' if proposal.state == 'proposed' else 'Expired'} {when(proposal.expires_at)}."
    verb = "Rejected" if proposal.state == "rejected" else "Approved"
    return f"{proposed} {verb} by {mention(proposal.decider.id)}. {_PROGRESS.get(proposal.state, '')}".strip()
