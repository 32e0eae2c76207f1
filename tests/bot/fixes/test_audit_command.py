"""`opdiag audit` and `opdiag fixes`."""

import asyncio
import json
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from bot.cli.main import main
from bot.fixes import audit
from bot.store import open_store


@pytest.fixture
def opdiag(tmp_path):
    """With a store of three records."""
    url, config = f"sqlite:///{tmp_path}/opdiag.db", tmp_path / "opdiag.yaml"
    config.write_text(f"store: {url}")

    async def fill():
        async with open_store(url, serving="slack") as store:
            for event in ("proposed", "approved", "running"):
                await audit.note(store, audit.AuditRecord(at=datetime.now(UTC), event=event, detail="größe\u2028"))

    asyncio.run(fill())
    return lambda *words: CliRunner().invoke(main, [words[0], "--config", str(config), *map(str, words[1:])])


def test_it_lists_and_verifies_the_store(opdiag):
    assert [record["position"] for record in json.loads(opdiag("audit", "--format", "json").stdout)] == [1, 2, 3]
    assert "approved" in opdiag("audit").stdout
    result = opdiag("audit", "verify")
    assert (result.exit_code, result.stdout[:17]) == (0, "Intact: 3 records")


@pytest.mark.parametrize(
    ("tamper", "code", "said"),
    [
        (lambda lines: b"\n".join(lines), 0, "Intact"),
        (lambda lines: b"\r\n".join(lines).decode().encode("utf-16"), 0, "Intact"),
        (lambda lines: b"\n".join(lines).replace(b"approved", b"rejected"), 1, "record 2 has been changed"),
        (lambda lines: b"\n".join(lines[::2]), 1, "record 2 is missing"),
        (lambda lines: b"\n".join(lines)[:-9], 1, "record 3 is not an audit record"),
    ],
)
def test_an_export_shows_where_it_was_tampered_with(opdiag, tmp_path, tamper, code, said):
    (tmp_path / "export").write_bytes(tamper(opdiag("audit", "export").stdout_bytes.splitlines()))
    result = opdiag("audit", "verify", tmp_path / "export")
    assert (result.exit_code, said in result.stdout) == (code, True)


def test_a_log_cut_short_is_caught_by_a_collector_s_copy(opdiag, tmp_path):
    lines = opdiag("audit", "export").stdout_bytes.splitlines()
    (tmp_path / "short").write_bytes(b"\n".join(lines[:2]))
    (tmp_path / "copy").write_bytes(b"\n".join(b"[pod/opdiag] " + line for line in (b"Taking alerts", *lines)))
    assert opdiag("audit", "verify", "--against", tmp_path / "copy").exit_code == 0
    assert "record 3 of" in opdiag("audit", "verify", tmp_path / "short", "--against", tmp_path / "copy").stdout


def test_the_switch_can_be_thrown_without_slack(opdiag):
    assert "Fixes are off" in opdiag("fixes", "off").stdout
    assert "Fixes are off" in opdiag("fixes").stdout
    assert "Fixes are on" in opdiag("fixes", "on").stdout
    events = [record["event"] for record in json.loads(opdiag("audit", "--format", "json").stdout)]
    assert events[3:] == ["switched-off", "switched-on"]
