"""`/opdiag NAMESPACE [KIND/NAME]`."""

import re
from contextlib import suppress

from bot.fixes.plan import Refused
from bot.slack.commands.asked import VERBS, Asked, suggestion
from bot.slack.sharing import Answer, Trackable
from bot.slack.views.answers import diagnosis_answer
from bot.slack.views.card import cluster_tag
from bot.slack.views.discreet import discreet_report
from matchers import kinds
from matchers.cluster import Cluster, Unreadable, find_resource
from matchers.objects import Ref, name_of

_NAME = re.compile(r"[\w.:-]{1,253}")


async def diagnose(asked: Asked) -> Answer:
    namespace, kind, name = _parts(asked)
    cluster_name = asked.cluster()
    cluster = asked.diagnoser.fleet[cluster_name]
    subject = await _object(cluster, namespace, kind, name) if kind else kinds.ref_to(kinds.NAMESPACE, "", namespace)
    is_namespace = subject.group_kind == kinds.NAMESPACE
    asked.require(cluster_name, subject.name if is_namespace else subject.namespace)
    report = await asked.diagnoser.diagnose(cluster_name, subject.name if is_namespace else subject)
    if report.health == "gone" and not report.troubled:
        raise Refused(f"Not found: {subject}.{await _near(asked, cluster, subject)}")
    chain = report.findings[0].chain if report.findings else ()
    failing = next(iter(chain), None) if is_namespace else subject
    shown = discreet_report(report) if asked.discreet else report
    track = Trackable(cluster_name, failing) if failing and report.health == "failing" else None
    return Answer(diagnosis_answer(f"{cluster_tag(cluster_name)}{subject}", shown), track)


def _parts(asked: Asked) -> tuple[str, str, str]:
    words, namespace = list(asked.words.rest), asked.words.namespace
    if not namespace and words and "/" not in words[0]:
        namespace = words.pop(0)
    named = [part for word in words for part in word.split("/")]
    if len(named) not in (0, 2) or not all(map(_NAME.fullmatch, filter(None, (namespace, *named)))) or "" in named:
        typed = asked.words.rest[0] if asked.words.rest else ""
        hint = suggestion(typed, VERBS) or f" Try `{asked.config.command} help`."
        raise Refused(f"That is not a namespace, or a namespace and a KIND/NAME.{hint}")
    kind, name = named or ("", "")
    return namespace.lower(), kind, name


async def _object(cluster: Cluster, namespace: str, kind: str, name: str) -> Ref:
    try:
        resources = await cluster.resources()
    except Unreadable as error:
        raise Refused(f"opdiag {error}.") from error
    resource = find_resource(resources, kind)
    if resource is None:
        spellings = [spelling for one in resources for spelling in (one.kind.lower(), *one.short_names)]
        raise Refused(f"The cluster has no kind called {kind}.{suggestion(kind, spellings)}")
    if resource.namespaced and not namespace:
        raise Refused(f"Which namespace is {kind}/{name} in? Add `-n NAMESPACE`.")
    return Ref(resource.kind, namespace if resource.namespaced else "", name, resource.group)


async def _near(asked: Asked, cluster: Cluster, missing: Ref) -> str:
    is_namespace = missing.group_kind == kinds.NAMESPACE
    names = list(VERBS) if is_namespace else []
    if missing.group_kind != kinds.SECRET and not (is_namespace and asked.config.is_limited(asked.channel)):
        with suppress(Unreadable):
            names += map(name_of, await cluster.list(missing.group_kind, missing.namespace))
    return suggestion(missing.name, names)
