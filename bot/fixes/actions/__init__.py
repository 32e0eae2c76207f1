"""The catalogue. An action reads the live cluster and returns a plan; it never writes."""

from collections.abc import Mapping

from bot.config.fixes import FixesConfig
from bot.config.site_commands import Risk
from bot.fixes.actions import argocd, commands, fields, flux, olm, pods, storage, workloads
from bot.fixes.actions.base import Action
from matchers.report import Fix

ACTIONS: Mapping[str, Action] = {
    **workloads.ACTIONS,
    **pods.ACTIONS,
    **fields.ACTIONS,
    **storage.ACTIONS,
    **flux.ACTIONS,
    **argocd.ACTIONS,
    **olm.ACTIONS,
    **commands.ACTIONS,
}


def risk_of(config: FixesConfig, fix: Fix) -> Risk:
    command = commands.command_of(config, fix)
    return command.risk if command else ACTIONS[fix.action].risk
