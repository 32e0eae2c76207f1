import json

import click
import pytest
from click.testing import CliRunner

from bot.cli.main import main
from bot.cli.terminal import render
from matchers.objects import Ref
from matchers.report import Evidence, Finding, Fix, Noise, Report, Symptom

DNS = "dial tcp: lookup ledger.example.com on 10.96.0.10:53: no such host"


def run(*args, stdin=None):
    return CliRunner().invoke(main, ["diagnose", *map(str, args)], input=stdin)


@pytest.mark.parametrize(("text", "code"), [(DNS, 1), ("ERROR the drawer is jammed", 1), ("INFO started", 0), ("", 0)])
def test_the_exit_code_says_whether_there_is_trouble(text, code):
    result = run("-", stdin=text)
    assert (result.exit_code, "No failure found" in result.output) == (code, not code)


def test_json_names_the_file(tmp_path):
    (tmp_path / "till.log").write_text(DNS)
    [finding] = json.loads(run("--format", "json", tmp_path / "till.log").output)["findings"]
    assert finding["cause"] == "dns-failure"
    assert finding["evidence"] == [{"source": str(tmp_path / "till.log"), "text": DNS, "count": 1}]


def test_what_cannot_be_read_exits_2_with_the_reason(tmp_path):
    for result, reason in [
        (run(tmp_path / "none.log"), "none.log"),
        (run("-", stdin=bytes(range(32)) * 9), "stdin: it is binary"),
        (run("--signatures", tmp_path / "none", "-"), "no such folder"),
        (run("--config", tmp_path / "none.yaml", "-"), "none.yaml"),
    ]:
        assert result.exit_code == 2
        assert reason in result.stderr


def test_the_config_disables_signatures_and_adds_redaction(tmp_path):
    (tmp_path / "config.yaml").write_text("signatures: {disable: ['*']}\nredact: [ledger]")
    report = json.loads(run("--config", tmp_path / "config.yaml", "--format", "json", "-", stdin=DNS).output)
    assert not report["findings"]
    assert "lookup [redacted].example.com" in report["unexplained"][0]["text"]


def test_a_terminal_without_utf_8_still_gets_the_report():
    result = CliRunner(charset="latin-1").invoke(main, ["diagnose", "-"], input=DNS)
    assert "Likely cause: dns-failure" in result.output


def full_report(text):
    till, secret = Ref("Deployment", "shop", "till"), Ref("Secret", "shop", text)
    finding = Finding(
        signature="objects/secret",
        cause="missing-object",
        confidence="confirmed",
        summary=f"Secret {text} is missing.",
        culprit=secret,
        evidence=(Evidence(f"event {text}", f"no {text}", 2),),
        advice=f"Check `envFrom`, then run `kubectl get secret {text}`.",
        fixes=(Fix("rollback", f"Roll back {text}", till, command=f"kubectl rollout undo {text}"),),
        chain=(till, secret),
        linked_by_text=True,
        changed=f"Revision 2 added {text}.",
    )
    return Report(
        findings=(finding,),
        symptoms=(Symptom(signature="a/b", summary=f"{text} waits.", explained_by="objects/secret", next="Wait."),),
        noise=(Noise(signature="a/c", summary=f"{text} retried.", count=1200),),
        unexplained=(Evidence("log", f"odd {text}"),),
        unchecked=(f"could not list {text}",),
        subject=till,
        health="failing",
    )


def test_the_terminal_form_shows_every_field():
    assert click.unstyle(render(full_report("db"), 80)) == (
        """\
Deployment shop/till  failing

Confirmed cause: missing-object  objects/secret
  Secret db is missing.
  Culprit  Secret shop/db
  Path     Deployment shop/till → Secret shop/db (linked by text alone)
  Changed  Revision 2 added db.

  Evidence
    event db (2 times)
    │ no db

  What to do
    Check `envFrom`, then run
      kubectl get secret db

  Fixes
    Roll back db
      kubectl rollout undo db

Symptoms
  • db waits.
    follows from objects/secret
    Wait.

Unexplained errors
  log
  │ odd db

Set aside as noise
  • db retried. (1,200 times)

Could not check
  • could not list db"""
    )


def test_control_characters_never_reach_the_terminal():
    shown = click.unstyle(render(full_report("\x1b]0;title\x07\x9b2J\r\u202e"), 80))
    assert shown.replace("\n", "").isprintable()
