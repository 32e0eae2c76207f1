import asyncio

import pytest

from bot.sandbox.workspace import USER
from tests.bot.slack_double import refusal, words


@pytest.mark.parametrize("http", [False, True], ids=["socket-mode", "http"])
@pytest.mark.parametrize(
    "asked", ["kiali", "kiali deploy/kiali-operator", "kiali <http://deployments.apps|deployments.apps>/kiali-operator"]
)
async def test_the_command_gives_the_diagnosis_in_private(start_bot, slack, recordings, http, asked):
    await start_bot(recordings=recordings, http=http)
    await slack.command(f"/opdiag {asked}")
    assert "urllib3" in words(await slack.told(USER, "Versions do not match"))
    assert slack.cards() == []


@pytest.mark.parametrize("http", [False, True], ids=["socket-mode", "http"])
async def test_it_is_acknowledged_while_the_cluster_has_not_answered(start_bot, slack, recordings, http):
    answering, list_at_once = asyncio.Event(), recordings.list

    async def list_late(*arguments):
        await answering.wait()
        return await list_at_once(*arguments)

    recordings.list = list_late
    await start_bot(recordings=recordings, http=http)
    await slack.command("/opdiag kiali")  # raises unless acknowledged within 3 s
    assert slack.private() == []
    answering.set()
    await slack.told(USER, "Versions do not match")


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("", "NAMESPACE KIND/NAME"),
        ("what is wrong with it?", "That is not a namespace"),
        ("kiali gizmo/x", "no kind called gizmo"),
        ("kiali deploy/nothing", "Not found"),
    ],
)
async def test_a_mistake_gets_a_clear_answer(start_bot, slack, recordings, asked, answer):
    await start_bot(recordings=recordings)
    await slack.command(f"/opdiag {asked}")
    await slack.told(USER, answer)


async def test_a_guest_gets_no_cluster_data_and_nor_does_anyone_whom_slack_cannot_confirm(start_bot, slack, recordings):
    await start_bot(recordings=recordings)
    slack.faults["users.info"] = [refusal("fatal_error")]
    await slack.command("/opdiag kiali")
    await slack.told(USER, "could not confirm who you are")
    slack.workspace.users[USER]["is_restricted"] = True
    await slack.command("/opdiag kiali")
    await slack.told(USER, "full members")
    assert len(slack.private()) == 2


async def test_a_forged_or_old_signature_gets_401(start_bot, slack):
    await start_bot(http=True)
    form = {"command": "/opdiag", "text": "help", "user_id": USER, "response_url": ""}
    statuses = [await slack.post_signed(form, **how) for how in ({"secret": "guess"}, {"age": 600}, {})]
    assert statuses == [401, 401, 200]
