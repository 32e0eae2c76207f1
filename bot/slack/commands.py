"""`/opdiag NAMESPACE [KIND/NAME]`."""

import re
from dataclasses import dataclass

from bot.cluster.fleet import cluster_named
from bot.fixes.plan import Refused
from bot.incidents.diagnosing import Diagnoser
from bot.slack.views.answers import diagnosis_answer, usage
from bot.slack.views.blocks import Message
from matchers.cluster import Unreadable, find_resource
from matchers.objects import Ref

_DIAGNOSE = re.compile(r"(?P<namespace>[a-z0-9-]{1,63})(\s+(?P<kind>[\w.-]+)[/\s]+(?P<name>[\w.:-]+))?")


@dataclass(frozen=True)
class Commands:
    diagnoser: Diagnoser
    name: str  # as people type it

    async def answer(self, text: str) -> Message:
        text = as_typed(text)
        if text in ("", "help"):
            return usage(self.name)
        asked = _DIAGNOSE.fullmatch(text)
        if asked is None:
            return usage(self.name, f"That is not a namespace, or a namespace and an object: {text}")
        cluster, namespace = cluster_named(self.diagnoser.fleet, ""), asked["namespace"]
        if cluster not in self.diagnoser.fleet:
            raise Refused(f"{self.diagnoser.why_not(cluster)}.")
        if not asked["kind"]:
            return diagnosis_answer(f"Namespace {namespace}", await self.diagnoser.diagnose(cluster, namespace))
        subject = await self._object(cluster, namespace, asked["kind"], asked["name"])
        return diagnosis_answer(str(subject), await self.diagnoser.diagnose(cluster, subject))

    async def _object(self, cluster: str, namespace: str, kind: str, name: str) -> Ref:
        try:
            resource = find_resource(await self.diagnoser.fleet[cluster].resources(), kind)
        except Unreadable as error:
            raise Refused(f"opdiag {error}.") from error
        if resource is None:
            raise Refused(f"The cluster has no kind called {kind}.")
        return Ref(resource.kind, namespace if resource.namespaced else "", name, resource.group)


def as_typed(text: str) -> str:
    """Undo what Slack does to a command: it links anything with a dot, and escapes three characters."""
    text = re.sub(r"<(?:[^<>|]*\|)?([^<>]*)>", r"\1", text)
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").replace("\xa0", " ").strip()
