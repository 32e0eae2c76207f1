"""What a card offers: the fixes of its diagnosis, and the site's commands that are tied to it."""

import shlex
from collections.abc import Iterator

from bot.config.fixes import FixesConfig
from bot.config.site_commands import PLACEHOLDER, SiteCommand
from bot.fixes.actions.commands import ALERT
from bot.fixes.model import offer_id
from bot.incidents.model import Incident
from bot.incidents.signals import Alert
from matchers import kinds
from matchers.objects import Ref
from matchers.redact import Redactor
from matchers.report import Finding, Fix

_redact = Redactor()


def offers(incident: Incident, config: FixesConfig) -> list[Fix]:
    """None once there is nothing to fix."""
    if not incident.is_open:
        return []
    findings = incident.report.findings if incident.report and incident.health not in ("healthy", "gone") else ()
    fixes = [fix for finding in findings for fix in finding.fixes]
    fixes += (fix for command in config.commands for fix in _tied(command, incident, findings))
    return list({offer_id(fix): fix for fix in fixes}.values())


def _tied(command: SiteCommand, incident: Incident, findings: tuple[Finding, ...]) -> Iterator[Fix]:
    for finding in findings:
        target = finding.culprit or incident.subject
        if target and finding.signature in command.signatures and not finding.linked_by_text:
            yield _offer(command, incident, target, next(iter(incident.firing), None))
            return
    if alert := next((alert for alert in incident.firing if alert.name in command.alerts), None):
        yield _offer(command, incident, incident.subject or kinds.ref_to(ALERT, incident.namespace, alert.name), alert)


def _offer(command: SiteCommand, incident: Incident, target: Ref, alert: Alert | None) -> Fix:
    """Labels and annotations of the target are read when it is proposed. Until then they stay placeholders."""
    known = {"cluster": incident.cluster, "namespace": target.namespace, "kind": target.kind, "name": target.name}
    known |= {f"alert:{key}": value for key, value in (alert.labels if alert else {}).items()}
    values = {entry.name: known[entry.source] for entry in command.params if entry.source in known}
    line = shlex.join(PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), word) for word in command.run)
    params = {"command": command.name} | {f"param.{name}": value for name, value in values.items()}
    return Fix("run-command", command.title or f"Run {command.name}", target, params, _redact(line))
