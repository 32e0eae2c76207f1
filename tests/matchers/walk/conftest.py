import pytest

from tests.matchers.walk.staging import Stage


@pytest.fixture
def stage(lab, namespace):
    stage = Stage(lab, namespace)
    yield stage
    stage.clear()
