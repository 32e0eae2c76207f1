"""What Slack sends to an app when someone types a command or presses a button."""

import secrets

from bot.sandbox.limits import nodes
from bot.sandbox.workspace import TEAM, Json, Rejected, Workspace


def command_payload(workspace: Workspace, base_url: str, user: str, channel: str, typed: str) -> Json:
    command, _, text = typed.strip().partition(" ")
    return {
        "command": command,
        "text": text,
        "user_id": user,
        "team_id": TEAM,
        "channel_id": channel,
        "trigger_id": secrets.token_hex(8),
        "response_url": f"{base_url}respond/{workspace.new_responder(user, channel)}",
    }


def click_payload(workspace: Workspace, base_url: str, user: str, ts: str, action_id: str) -> Json:
    message = workspace.find(ts) or {}
    button = next((node for node in nodes(message.get("blocks")) if node.get("action_id") == action_id), None)
    if button is None:
        raise Rejected("that button is gone")
    return {
        "type": "block_actions",
        "user": {"id": user, "team_id": workspace.users.get(user, {}).get("team_id", TEAM)},
        "team": {"id": TEAM},
        "channel": {"id": message["channel"]},
        "container": {"type": "message", "message_ts": ts, "channel_id": message["channel"]},
        "message": message,
        "actions": [button | {"block_id": "actions"}],
        "trigger_id": secrets.token_hex(8),
        "response_url": f"{base_url}respond/{workspace.new_responder(user, message['channel'], message)}",
    }
