import os

import pytest
from hypothesis import settings

pytest_plugins = ["tests.lab.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _isolated_environment(monkeypatch, tmp_path):
    """No test can reach the developer's own Slack, cluster or store by accident."""
    for name in list(os.environ):
        if name.startswith(("SLACK_", "OPDIAG_", "KUBERNETES_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("KUBECONFIG", str(tmp_path / "no-kubeconfig"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter.stats.get("skipped"):
        reporter.write_line("\nIn CI a skipped test fails the run.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
