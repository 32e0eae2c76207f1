"""Every built-in signature's examples, against the whole library."""

import pytest

from matchers.library import load_library
from matchers.text.examples import failures

LIBRARY = load_library()


@pytest.mark.parametrize("name", sorted(LIBRARY))
def test_examples(name):
    found = failures(LIBRARY, LIBRARY[name])
    assert not found, "\n".join(found)
