"""The short cut for logfmt gives what the general reader gives."""

from hypothesis import given
from hypothesis import strategies as st

from matchers.text import fields

VALUES = st.text('a=é \t\v\n,{"\\', max_size=5)
PAIRS = st.tuples(st.sampled_from(["msg", "a.b/c", "é", ""]), VALUES | VALUES.map('"{}"'.format)).map("=".join)


@given(st.lists(PAIRS, max_size=4).map(" ".join))
def test_nearly_clean_logfmt_is_read_as_any_other_text(line):
    assert fields.pairs(line) == fields._scanned(line)


def test_a_long_line_that_only_looks_like_logfmt_is_read_whole():
    line = 'a="b" ' * 10_000 + 'msg="' + "cut \\n" * 10_000
    assert fields.pairs(line) == [("a", "b")] * 10_000 + [("msg", "cut \\n" * 10_000)]
