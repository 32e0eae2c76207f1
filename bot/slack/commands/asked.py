"""A command, parsed: in opdiag's spelling, or in kubectl's."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass

from bot.cluster.fleet import cluster_named
from bot.config.slack import SlackConfig
from bot.fixes.model import Person
from bot.fixes.plan import Refused
from bot.incidents.diagnosing import Diagnoser
from bot.incidents.model import Incident
from bot.slack.views.discreet import discreet_incident

VERBS = ("help", "status", "operators", "explain", "history", "silences", "maintenance", "fixes")
_FLAGS = {"-n": "namespace", "--namespace": "namespace", "--cluster": "cluster", "--context": "cluster"}
_PADDING = ("kubectl", "oc", "get", "describe", "diagnose")


@dataclass(frozen=True)
class Words:
    verb: str  # empty for a diagnosis
    rest: tuple[str, ...]
    namespace: str = ""
    cluster: str = ""


def parse(text: str) -> Words:
    tokens = [token.strip("'\"`*") for token in re.sub(r"(?<!\S)(--?[a-z]+)=", r"\1 ", text).split()]
    flags: dict[str, str] = {}
    words: list[str] = []
    while tokens:
        token = tokens.pop(0)
        flag = next((flag for flag in _FLAGS if flag.lstrip("-") == token.lstrip("-") and token[:1] == "-"), None)
        if flag and tokens:
            flags[_FLAGS[flag]] = tokens.pop(0)
        elif flag:
            raise Refused(f"{flag} needs a value.")
        elif token in ("-h", "--help"):
            return Words("help", ())
        elif token.startswith("-"):
            raise Refused(f"There is no flag {token}.{suggestion(token, _FLAGS)}")
        elif token:
            words.append(token)
    while len(words) > (0 if "namespace" in flags else 1) and words[0].lower() in _PADDING:
        del words[0]
    first = words[0].lower() if words else "" if "namespace" in flags else "help"
    # `operators deploy/x` is about the namespace of that name.
    is_verb = first in VERBS and not any("/" in word for word in words)
    return Words(first if is_verb else "", tuple(words[1:] if is_verb else words), **flags)


def suggestion(typed: str, choices: Iterable[str]) -> str:
    near = difflib.get_close_matches(typed.lower(), list(choices), n=1, cutoff=0.7)
    return f" Did you mean `{near[0]}`?" if near else ""


@dataclass(frozen=True)
class Asked:
    """A command, with what the channel that it came from may see."""

    words: Words
    person: Person
    channel: str
    config: SlackConfig
    diagnoser: Diagnoser  # as seen from the channel

    @property
    def discreet(self) -> bool:
        return self.config.text_in(self.channel) == "none"

    def cluster(self) -> str:
        """The one cluster that is meant."""
        fleet = self.diagnoser.fleet
        name = cluster_named(fleet, self.words.cluster)
        if name not in fleet:
            hint = suggestion(name, fleet) if name else " Add `--cluster NAME`."
            raise Refused(f"{self.diagnoser.why_not(name)}.{hint if fleet else ''}")
        return name

    def require(self, cluster: str, namespace: str) -> None:
        if not self.config.may_see(self.channel, cluster, namespace):
            raise Refused("This channel is limited to its own namespaces, and that is outside them.")

    def visible(self, incidents: Iterable[Incident], namespace: str = "") -> list[Incident]:
        cluster = self.cluster() if self.words.cluster else None
        return [
            discreet_incident(incident) if self.discreet else incident
            for incident in incidents
            if cluster in (None, incident.cluster)
            and (namespace or self.words.namespace) in ("", incident.namespace)
            and self.config.may_see(self.channel, incident.cluster, incident.namespace)
        ]
