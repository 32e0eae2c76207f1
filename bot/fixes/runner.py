"""Takes an approved proposal to its outcome, one recorded step at a time, so that a crash resumes where it was."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from msgspec.structs import replace

from bot.cluster.errors import ApiError
from bot.cluster.live import WritableCluster
from bot.config.fixes import FixesConfig
from bot.fixes import audit
from bot.fixes.actions import plan_for
from bot.fixes.model import PROPOSALS, Proposal, State
from bot.fixes.plan import STAMP, Refused
from bot.fixes.policy import approvers_for
from bot.incidents.diagnosing import Diagnoser
from bot.incidents.model import INCIDENTS, REVIEWS
from bot.incidents.tracker import Tracker
from bot.store import Store, Wake, retry_conflicts
from matchers.cluster import Unreadable
from matchers.objects import annotations_of
from matchers.report import Report

CHECK_EVERY = timedelta(seconds=3)
WRITE_HORIZON = timedelta(seconds=70)  # the API server abandons a request after 60 s


@dataclass(frozen=True)
class Runner:
    store: Store
    diagnoser: Diagnoser
    tracker: Tracker
    config: FixesConfig

    async def step(self, proposal_id: str) -> datetime | None:
        """Take the next step, and say when the one after it is due."""
        proposal = await PROPOSALS.get(self.store, proposal_id)
        if proposal is None or not proposal.is_live:
            return None
        steps = {
            "proposed": self._expire,
            "approved": self._check_again,
            "running": self._apply,
            "unknown": self._settle,
            "applied": self._verify,
        }
        try:
            return await steps[proposal.state](proposal)
        except Refused as refusal:
            return await self._move(proposal, "refused", str(refusal))
        except Unreadable:
            return self.diagnoser.clock() + CHECK_EVERY

    async def _expire(self, proposal: Proposal) -> datetime:
        if self.diagnoser.clock() < proposal.expires_at:
            return proposal.expires_at
        return await self._move(proposal, "expired")

    async def _check_again(self, proposal: Proposal) -> datetime:
        """The proposal may be half an hour old."""
        approvers_for(self.config, proposal.cluster, proposal.fix)
        if not proposal.undoes:
            report = await self._diagnose(proposal)
            if report.health in ("healthy", "gone"):
                raise Refused("The fault has gone since this was proposed.")
            if report.health == "unknown":
                raise Refused("The diagnosis could not be checked again: " + "; ".join(report.unchecked))
        return await self._move(proposal, "running")

    async def _apply(self, proposal: Proposal) -> datetime:
        if await self._is_stamped(proposal):  # the write got through, and a crash kept it from being recorded
            return await self._move(proposal, "applied")
        if self.diagnoser.clock() >= proposal.expires_at + WRITE_HORIZON:
            raise Refused("It expired before opdiag could apply it.")
        cluster, changed = self._cluster(proposal), f"{proposal.fix.target} has changed since this was proposed."
        plan = await plan_for(cluster, proposal.fix, proposal.proposed_at)
        if plan.digest != proposal.digest:
            raise Refused(changed)
        try:
            await cluster.patch(proposal.fix.target, plan.patch(proposal.id))
        except ApiError as error:
            reason = self.diagnoser.library().redact(str(error))
            if error.may_have_applied:
                return await self._move(proposal, "unknown", reason)
            if not await self._is_stamped(proposal):
                return await self._move(proposal, "failed", reason)
        return await self._move(proposal, "applied")

    async def _settle(self, proposal: Proposal) -> datetime:
        now = self.diagnoser.clock()
        if await self._is_stamped(proposal):
            return await self._move(proposal, "applied")
        if now - proposal.state_since > WRITE_HORIZON:
            return await self._move(proposal, "failed", "The cluster shows that the change never arrived.")
        return now + CHECK_EVERY

    async def _verify(self, proposal: Proposal) -> datetime:
        report, now = await self._diagnose(proposal), self.diagnoser.clock()
        healthy_since = (proposal.healthy_since or now) if report.health == "healthy" else None
        if healthy_since and now - healthy_since >= self.config.verify.steady:
            await self.tracker.change(
                proposal.incident, lambda incident: replace(incident, fixed_by=proposal.fix.title)
            )
            return await self._move(proposal, "fixed")
        if not healthy_since and now - proposal.state_since >= self.config.verify.timeout:
            return await self._move(proposal, "not-fixed", _what_remains(report))
        if healthy_since != proposal.healthy_since:
            await self.store.commit(PROPOSALS.put(replace(proposal, healthy_since=healthy_since)))
        return now + CHECK_EVERY

    @retry_conflicts
    async def _move(self, proposal: Proposal, state: State, detail: str = "") -> datetime:
        now = self.diagnoser.clock()
        if await PROPOSALS.get(self.store, proposal.id) == proposal:  # or someone has just approved it: look again
            moved = replace(proposal, state=state, detail=detail)
            await audit.record(self.store, moved, now, Wake(REVIEWS, proposal.incident, now))
        return now

    async def _diagnose(self, proposal: Proposal) -> Report:
        incident = await INCIDENTS.get(self.store, proposal.incident)
        subject = incident.subject if incident and incident.subject else proposal.fix.target
        return await self.diagnoser.diagnose(proposal.cluster, subject)

    async def _is_stamped(self, proposal: Proposal) -> bool:
        target = await self._cluster(proposal).get(proposal.fix.target)
        return target is not None and annotations_of(target).get(STAMP) == proposal.id

    def _cluster(self, proposal: Proposal) -> WritableCluster:
        if proposal.cluster not in self.diagnoser.fleet:
            raise Unreadable(self.diagnoser.why_not(proposal.cluster))
        return self.diagnoser.fleet[proposal.cluster]


def _what_remains(report: Report) -> str:
    if report.findings:
        return report.findings[0].summary
    if report.health == "progressing":
        return "The rollout has still not finished."
    clues = (*(symptom.summary for symptom in report.symptoms), *report.unchecked)
    return next(iter(clues), f"It is {report.health}, and the cause is not known.")
