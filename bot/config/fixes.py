"""The `fixes:` section: which changes may be made, where, and on whose word."""

from typing import Annotated, Literal

from msgspec import Meta

from bot.config.section import Section
from bot.config.values import Duration, SlackId

ActionName = Literal["restart", "rollback"]


class Rule(Section, frozen=True):
    actions: Annotated[tuple[ActionName, ...], Meta(min_length=1)]
    namespaces: Annotated[tuple[str, ...], Meta(min_length=1)]
    clusters: tuple[str, ...] = ("*",)
    approvers: tuple[SlackId, ...] = ()


class VerifyConfig(Section, frozen=True):
    steady: Duration = Duration(seconds=15)
    timeout: Duration = Duration(minutes=3)


class FixesConfig(Section, frozen=True):
    approvers: tuple[SlackId, ...] = ()
    allow: tuple[Rule, ...] = ()
    expire_after: Duration = Duration(minutes=30)
    verify: VerifyConfig = VerifyConfig()
