"""`/opdiag maintenance` and `silences`."""

from datetime import datetime, timedelta

from bot.config import Config
from bot.config.values import Duration
from bot.fixes.plan import Refused
from bot.incidents.maintenance import Scope, Window, open_windows, set_window
from bot.incidents.model import INCIDENTS
from bot.incidents.silences import Alertmanager, AlertmanagerError
from bot.slack.commands.asked import Asked
from bot.slack.sharing import Answer
from bot.slack.views.answers import listing, say
from bot.slack.views.blocks import Message, button, context, row
from bot.slack.views.buttons import Button
from bot.slack.views.card import name_of
from bot.store import Store
from matchers.times import spoken

LONGEST_MAINTENANCE = timedelta(days=7)


async def maintenance(asked: Asked, store: Store) -> Answer:
    span, namespace = _span_and_namespace(asked)
    limited = asked.config.is_limited(asked.channel)
    cluster = asked.cluster() if asked.words.cluster else None
    scope = Scope(cluster, namespace or None, asked.channel if limited else None)
    now, who = asked.diagnoser.clock(), asked.person.name
    if not span and all(window.scope != scope for window in await open_windows(store, now)):
        raise Refused(f"No maintenance window is open for {_describe(scope)}. `silences` lists those that are.")
    await set_window(store, asked.diagnoser.fleet, Window(scope, now + span, who), now)
    if not span:
        return Answer(say(f"🔧 {who} ended the maintenance of {_describe(scope)}."), public=True)
    text = f"🔧 {who} holds the cards of {_describe(scope)} for {spoken(span)}. What is still broken then is posted."
    return Answer(say(text), public=True)


async def silences(asked: Asked, store: Store, config: Config, alertmanager: Alertmanager | None) -> Message:
    now, limited = asked.diagnoser.clock(), asked.config.is_limited(asked.channel)
    incidents = asked.visible([incident async for incident in INCIDENTS.each(store, "open")])
    snoozed = [
        row(f"{name_of(one)}: {one.quiet}, {_left(one.quiet_until, now)}", button("Lift", Button.LIFT, one.id))
        for one in incidents
        if one.snooze
    ]
    lines = [
        f"Maintenance of {_describe(window.scope)} by {window.by}, {_left(window.until, now)}"
        for window in await open_windows(store, now)
        if not limited or window.scope.channel == asked.channel or window.scope == Scope()
    ]
    lines += [
        f"{name_of(one)}: {one.quiet}, {_left(one.quiet_until, now)}"
        for one in incidents
        if one.quiet and not one.snooze
    ]
    problem = None
    if not limited:  # these can be about any namespace
        lines += [
            f"Muted in the config: {mute.reason}, {_left(mute.until, now)}"
            for mute in config.mute
            if mute.until is None or now < mute.until
        ]
        try:
            lines += await _alertmanager_lines(asked, alertmanager, now) if alertmanager and not asked.discreet else []
        except AlertmanagerError as error:
            problem = context(f"{error}.")
    return listing(
        "Being kept quiet" if lines or snoozed else "Nothing is being kept quiet", lines, *snoozed[:10], problem
    )


async def _alertmanager_lines(asked: Asked, alertmanager: Alertmanager, now: datetime) -> list[str]:
    active = (one for one in await alertmanager.silences() if one.starts_at <= now < one.ends_at)
    lines = (
        f"Silenced by {one.created_by}, {_left(one.ends_at, now)}: `{' '.join(map(str, one.matchers))}`"
        for one in active
    )
    return list(map(asked.diagnoser.library().redact, lines))


def _span_and_namespace(asked: Asked) -> tuple[timedelta, str]:
    """As in `2h`, `2 hours shop` or `off shop`."""
    words = asked.words.rest
    for taken in (len(words), len(words) - 1):
        text = " ".join(words[:taken]).lower()
        try:
            span = timedelta() if text in ("off", "end", "stop") else Duration.parse(text)
        except ValueError:
            continue
        if text.isdecimal() or span > LONGEST_MAINTENANCE:
            raise Refused("Give the duration a unit, as in `30m` or `2h`, and keep it to 7 days at most.")
        return span, " ".join(words[taken:]).lower() or asked.words.namespace
    raise Refused(f"For how long? For example `{asked.config.command} maintenance 2h`, or `maintenance off`.")


def _describe(scope: Scope) -> str:
    what = (
        f"namespace {scope.namespace}"
        if scope.namespace
        else "this channel's namespaces"
        if scope.channel
        else "everything"
    )
    return f"{what} in {scope.cluster}" if scope.cluster else what


def _left(until: datetime | None, now: datetime) -> str:
    return f"{spoken(until - now)} left" if until else "with no end"
