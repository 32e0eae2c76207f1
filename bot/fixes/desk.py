"""What people can ask of a fix. Each request is either recorded or raises `Refused`; `runner` does the rest."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from bot.cluster.errors import ApiError
from bot.config.fixes import FixesConfig
from bot.config.values import SlackId
from bot.fixes import audit, switch
from bot.fixes.actions import plan_for
from bot.fixes.model import (
    FINISHED,
    PROPOSALS,
    PROPOSALS_DUE,
    TURNS,
    UNDER_WAY,
    Person,
    Proposal,
    Turn,
    offer_id,
)
from bot.fixes.owners import owner_caution
from bot.fixes.plan import Refused, show_change
from bot.fixes.policy import approvers_for
from bot.incidents.diagnosing import Diagnoser
from bot.incidents.model import INCIDENTS, Incident, card_index, ref_key
from bot.store import Store, Wake, retry_conflicts
from matchers.cluster import Unreadable
from matchers.report import Fix


class Groups(Protocol):
    async def includes(self, listed: Sequence[SlackId], person: Person) -> bool:
        """Whether the person is listed, directly or through a user group. Raises `Refused` if Slack cannot say."""


def offers(incident: Incident) -> list[Fix]:
    """The fixes that the incident's diagnosis offers, while there is something to fix."""
    if not (incident.is_open and incident.report) or incident.health in ("healthy", "gone"):
        return []
    return list({offer_id(fix): fix for finding in incident.report.findings for fix in finding.fixes}.values())


@dataclass(frozen=True)
class Desk:
    store: Store
    diagnoser: Diagnoser
    groups: Groups
    config: FixesConfig

    async def propose(self, incident_id: str, offer: str, person: Person) -> Proposal:
        incident = await self._incident(incident_id)
        fix = next((fix for fix in offers(incident) if offer_id(fix) == offer), None)
        if fix is None:
            raise Refused("The diagnosis has moved on, and no longer offers this fix.")
        return await self._propose(incident, fix, person)

    async def undo(self, proposal_id: str, person: Person) -> Proposal:
        """An undo is a proposal like any other."""
        done = await self._proposal(proposal_id)
        if done.undo is None or done.state not in FINISHED:
            raise Refused("This fix cannot be undone.")
        return await self._propose(await self._incident(done.incident), done.undo, person, undoes=done.id)

    @retry_conflicts
    async def approve(self, proposal_id: str, person: Person) -> None:
        proposal = await self._waiting(proposal_id)
        await switch.require_on(self.store, self.config)
        await self._require_approver(proposal, person, "approve")
        key = ref_key("subject", proposal.cluster, proposal.fix.target)
        turn = await TURNS.get(self.store, key) or Turn(id=key)
        other = await PROPOSALS.get(self.store, turn.proposal)
        if other and other.state in UNDER_WAY:
            raise Refused(f"A fix of {proposal.fix.target} is already under way. Wait for its outcome.")
        now = self.diagnoser.clock()
        writes = TURNS.put(replace(turn, proposal=proposal.id)), Wake(PROPOSALS_DUE, proposal.id, now)
        await audit.record(self.store, replace(proposal, state="approved", decider=person), now, *writes, actor=person)

    @retry_conflicts
    async def reject(self, proposal_id: str, person: Person) -> None:
        proposal = await self._waiting(proposal_id)
        if person.id != proposal.proposer.id:
            await self._require_approver(proposal, person, "reject")
        rejected = replace(proposal, state="rejected", decider=person)
        await audit.record(self.store, rejected, self.diagnoser.clock(), actor=person)

    async def pause(self, person: Person) -> None:
        """Stop all fixes, on every replica, until someone resumes them."""
        await self._switch(person, on=False)

    async def resume(self, person: Person) -> None:
        if not self.config.enabled:
            raise Refused("Fixes are turned off in the config (fixes.enabled), and only there can they be turned on.")
        await self._switch(person, on=True)

    async def _switch(self, person: Person, *, on: bool) -> None:
        listed = [*self.config.approvers, *(approver for rule in self.config.allow for approver in rule.approvers)]
        if not await self.groups.includes(listed, person):
            raise Refused("You may not turn fixes off or on: you are not an approver.")
        await switch.turn(self.store, person, self.diagnoser.clock(), on=on)

    @retry_conflicts
    async def _propose(self, incident: Incident, fix: Fix, person: Person, undoes: str | None = None) -> Proposal:
        approvers_for(self.config, incident.cluster, fix)
        earlier = [proposal async for proposal in PROPOSALS.each(self.store, card_index(incident.card))]
        if live := next((other for other in earlier if other.is_live and offer_id(other.fix) == offer_id(fix)), None):
            return live
        # Two presses at once arrive at the same id, and the store lets only one create it.
        new_id = hashlib.sha256(f"{incident.card}:{len(earlier)}".encode()).hexdigest()[:16]
        now, redact = self.diagnoser.clock(), self.diagnoser.library().redact
        if incident.cluster not in self.diagnoser.fleet:
            raise Refused(f"{self.diagnoser.why_not(incident.cluster)}.")
        cluster = self.diagnoser.fleet[incident.cluster]
        try:
            plan = await plan_for(cluster, fix, now)
            result = await cluster.patch(fix.target, plan.patch(new_id), dry_run=True)
        except (ApiError, Unreadable) as error:
            raise Refused(f"The dry run failed, so nothing is proposed: {redact(str(error))}") from error
        proposal = Proposal(
            id=new_id,
            incident=incident.id,
            card=incident.card,
            cluster=incident.cluster,
            fix=fix,
            undoes=undoes,
            proposer=person,
            proposed_at=now,
            expires_at=now + self.config.expire_after,
            digest=plan.digest,
            diff=show_change(plan.target, result, redact),
            caution=redact(owner_caution(plan.target)),
            undo=plan.undo,
            state_since=now,
        )
        await audit.record(self.store, proposal, now, Wake(PROPOSALS_DUE, new_id, proposal.expires_at), actor=person)
        return proposal

    async def _require_approver(self, proposal: Proposal, person: Person, verb: str) -> None:
        try:
            if not await self.groups.includes(approvers_for(self.config, proposal.cluster, proposal.fix), person):
                raise Refused(f"You may not {verb} this fix: you are not one of its approvers.")
        except Refused as refusal:
            await audit.record_denial(self.store, proposal, person, str(refusal), self.diagnoser.clock())
            raise

    async def _waiting(self, proposal_id: str) -> Proposal:
        proposal = await self._proposal(proposal_id)
        if proposal.decider:
            verb = "rejected" if proposal.state == "rejected" else "approved"
            raise Refused(f"{proposal.decider.name} has already {verb} this proposal.")
        if proposal.state != "proposed" or self.diagnoser.clock() >= proposal.expires_at:
            raise Refused("This proposal has expired. Press the card's button for a fresh one.")
        return proposal

    async def _proposal(self, proposal_id: str) -> Proposal:
        if proposal := await PROPOSALS.get(self.store, proposal_id):
            return proposal
        raise Refused("This proposal is not in opdiag's store.")

    async def _incident(self, incident_id: str) -> Incident:
        if incident := await INCIDENTS.get(self.store, incident_id):
            return incident
        raise Refused("This incident is not in opdiag's store.")
