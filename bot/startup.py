"""What is decided before anything runs. Each refusal says what to change."""

import socket
from typing import Literal

from bot.cluster.connecting import in_a_pod
from bot.config import Config, ConfigError
from bot.config.secrets import Secrets
from bot.config.values import Address

SlackMode = Literal["socket", "http", "sandbox"]


def slack_mode(config: Config, secrets: Secrets) -> SlackMode:
    """How the bot will hear from Slack. Raises `ConfigError` for a set-up that is unsafe, or half done."""
    if not config.listen.is_loopback and not secrets.webhook_token:
        raise ConfigError(f"listen: {config.listen} is beyond loopback, so OPDIAG_WEBHOOK_TOKEN must be set")
    if secrets.bot_token:
        if not (secrets.app_token or secrets.signing_secret):
            raise ConfigError("SLACK_BOT_TOKEN needs SLACK_APP_TOKEN (Socket Mode) or SLACK_SIGNING_SECRET (HTTP)")
        return "socket" if secrets.app_token else "http"
    if secrets.app_token or secrets.signing_secret:
        raise ConfigError("SLACK_BOT_TOKEN is not set, though another Slack secret is")
    if in_a_pod():
        raise ConfigError("SLACK_BOT_TOKEN is not set, and in a pod the sandbox cannot stand in for Slack")
    if not config.listen.is_loopback:
        raise ConfigError(
            f"SLACK_BOT_TOKEN is not set, and the sandbox is served only on loopback, not {config.listen}"
        )
    return "sandbox"


def bind(address: Address) -> socket.socket:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        return socket.create_server((address.host, address.port), family=family, backlog=1024)
    except OSError as error:
        reason = str(error.strerror).partition(" (while")[0]
        raise ConfigError(f"listen: cannot listen on {address}: {reason}") from None
