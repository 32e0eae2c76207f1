"""Real components as pytest fixtures. Each starts when a test first asks for it."""

import contextlib

import pytest

from tests.lab import install
from tests.lab.disk import SmallDisk
from tests.lab.lifecycle import running
from tests.lab.sentinels import replicated
from tests.lab.servers import Alertmanager, Redis, find_alertmanager
from tests.lab.system import Unavailable


@contextlib.contextmanager
def skip_if_unavailable():
    try:
        yield
    except Unavailable as reason:
        pytest.skip(str(reason))


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    """A control plane with the stub node."""
    with skip_if_unavailable(), running(tmp_path_factory.mktemp("lab"), "stub") as lab:
        yield lab


@pytest.fixture(scope="session")
def real_lab(tmp_path_factory):
    """A control plane with a real kubelet."""
    with skip_if_unavailable(), running(tmp_path_factory.mktemp("real-lab"), "real") as lab:
        yield lab


@pytest.fixture
def namespace(lab):
    """The name of a fresh namespace on `lab`."""
    name = lab.create_namespace()
    yield name
    lab.delete_namespace(name)


@pytest.fixture(scope="session")
def _shared_redis(tmp_path_factory):
    with skip_if_unavailable(), Redis(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture
def redis_url(_shared_redis):
    """The address of an empty Redis."""
    _shared_redis.flush()
    return _shared_redis.url


@pytest.fixture
def own_redis(tmp_path_factory):
    """own_redis(*arguments) starts a Redis that the test may kill and restart."""
    with contextlib.ExitStack() as stack:

        def start(*arguments):
            with skip_if_unavailable():
                return stack.enter_context(Redis(tmp_path_factory.mktemp("redis"), *arguments))

        yield start


@pytest.fixture
def replicated_redis(tmp_path_factory):
    """A master, a standby and three sentinels."""
    with skip_if_unavailable(), replicated(tmp_path_factory.mktemp("replicated")) as servers:
        yield servers


@pytest.fixture
def small_disk(tmp_path_factory):
    with skip_if_unavailable(), SmallDisk(tmp_path_factory.mktemp("disk")) as disk:
        yield disk


@pytest.fixture(scope="session")
def _alertmanager_program():
    with skip_if_unavailable():
        return find_alertmanager()


@pytest.fixture
def alertmanager(_alertmanager_program, tmp_path_factory):
    """alertmanager(webhook_url, token) starts an Alertmanager that notifies that address."""
    with contextlib.ExitStack() as stack:

        def start(webhook_url, token=None):
            folder = tmp_path_factory.mktemp("alertmanager")
            return stack.enter_context(Alertmanager(folder, _alertmanager_program, webhook_url, token))

        yield start


@pytest.fixture(scope="session")
def chromium():
    """A browser's path, for Playwright's `executable_path`."""
    with skip_if_unavailable():
        return install.system_program("chromium", "chromium", "chromium-browser", "google-chrome")
