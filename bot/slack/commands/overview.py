"""`/opdiag status`, `history` and `operators`."""

import asyncio
from contextlib import suppress

from bot.fixes.plan import Refused
from bot.incidents.maintenance import open_windows
from bot.incidents.model import INCIDENTS, Incident
from bot.slack.commands.asked import Asked
from bot.slack.views.answers import listing
from bot.slack.views.blocks import Message, context
from bot.slack.views.card import cluster_tag, ending, name_of, title_of
from bot.slack.views.digests import gravest_first, line_of
from bot.store import Store
from matchers import kinds
from matchers.cluster import Unreadable
from matchers.health import replicas, trouble
from matchers.objects import Object, Ref, dig, dig_list, labels_of
from matchers.operator_pods import runs_an_operator
from matchers.times import spoken

_HISTORY = 500  # of each state: how far back `history` looks


async def status(asked: Asked, store: Store) -> Message:
    now = asked.diagnoser.clock()
    incidents = gravest_first(asked.visible([incident async for incident in INCIDENTS.each(store, "open")]))

    def line(incident: Incident) -> str:
        acknowledged = incident.acknowledged_by and f"acknowledged by {incident.acknowledged_by}"
        age = spoken(now - (incident.began_at or incident.created_at))
        return f"{line_of(incident)} ({', '.join(filter(None, (age, acknowledged, incident.quiet)))})"

    held = context("A maintenance window is open: see silences.") if await open_windows(store, now) else None
    lines = await asyncio.to_thread(list, map(line, incidents))  # a storm leaves thousands
    return listing(f"{len(incidents)} open" if incidents else "✅ No incident is open", lines, held)


async def history(asked: Asked, store: Store) -> Message:
    now = asked.diagnoser.clock()
    ids = [one for state in ("resolved", "stale") for one in (await store.scan(INCIDENTS.name, state))[-_HISTORY:]]
    incidents = asked.visible(await INCIDENTS.get_many(store, ids), next(iter(asked.words.rest), ""))
    lines = [
        f"{spoken(now - (one.closed_at or now))} ago, {cluster_tag(one.cluster)}{name_of(one)}: {title_of(one)}. "
        + ending(one)
        + (f": {one.fixed_by}" if one.fixed_by else "")
        for one in sorted(incidents, key=lambda one: one.closed_at or now, reverse=True)
    ]
    return listing("The incidents that ended last" if lines else "No incident has ended yet", lines)


async def operators(asked: Asked, store: Store) -> Message:
    cluster = asked.cluster()
    failing = {
        ref: title_of(incident)
        for incident in asked.visible([incident async for incident in INCIDENTS.each(store, "open")])
        for ref in (incident.subject, incident.finding.culprit if incident.finding else None)
        if incident.cluster == cluster
    }
    lines = []
    for workload in filter(_is_operator, await _workloads(asked, cluster)):
        ref, (ready, wanted) = Ref.of(workload), replicas(workload)
        problem = failing.get(ref) or trouble(workload, asked.diagnoser.clock())
        mark = "🔴" if problem else "✅" if 0 < wanted <= ready else "🟠"
        health = f"{ready} of {wanted} ready" if wanted else "scaled to zero"
        lines.append(
            f"{mark} `{ref.namespace}/{ref.name}` {_version(workload)}, {health}{f': {problem}' if problem else ''}"
        )
    lines.sort(key=lambda line: (line.startswith("✅"), line))
    return listing(f"{cluster_tag(cluster)}{len(lines)} operators found", lines)


async def _workloads(asked: Asked, cluster_name: str) -> list[Object]:
    cluster, namespaces = asked.diagnoser.fleet[cluster_name], [asked.words.namespace]
    if not asked.words.namespace and asked.config.is_limited(asked.channel):
        names = {name for route in asked.config.routes for name in route.namespaces if "*" not in name}
        with suppress(Unreadable):
            names = {obj["metadata"]["name"] for obj in await cluster.list(kinds.NAMESPACE)}
        namespaces = [name for name in names if asked.config.may_see(asked.channel, cluster_name, name)]
    try:
        workload_kinds = (kinds.DEPLOYMENT, kinds.STATEFUL_SET)
        return [obj for name in namespaces for kind in workload_kinds for obj in await cluster.list(kind, name)]
    except Unreadable as error:
        raise Refused(f"opdiag {error}. Try one namespace, with `-n NAMESPACE`.") from error


def _is_operator(workload: Object) -> bool:
    template = workload["spec"]["template"]
    return runs_an_operator(
        template | {"metadata": template.get("metadata", {}) | {"name": workload["metadata"]["name"]}}
    )


def _version(workload: Object) -> str:
    """The image's tag, which says what runs. A label may be left over from before a rollback."""
    containers = dig_list(workload, "spec", "template", "spec", "containers")
    main = next((one for one in containers if "proxy" not in one["name"]), containers[0])
    tag: str = dig(main, "image", default="").partition("@")[0].rpartition("/")[2].partition(":")[2]
    return tag or labels_of(workload).get("app.kubernetes.io/version", "version unknown")
