"""The short cut for ASCII gives what google-re2's own wrapper gives."""

import re2
from hypothesis import given
from hypothesis import strategies as st

from matchers.patterns import regex

SOURCES = [r"(\w+)=(?P<value>\S*)", r"a*", r"\b", r"(?m)^(a)|(?P<b>b)$", r"(?i)é+(.)?", r"", r"$"]


def told(match):
    spans = match and [match.span(group) for group in range(len(match.groups()) + 1)]
    return match and (match[0], match.groups(), match.groupdict(), spans, match.start(), match.end())


@given(st.sampled_from(SOURCES), st.text("ab= \n") | st.text("ab= \néÉ😀"))
def test_every_method_agrees_with_the_library(source, text):
    ours, theirs = regex(source), re2.compile(source)
    for method in ("search", "match", "fullmatch"):
        assert told(getattr(ours, method)(text)) == told(getattr(theirs, method)(text))
    assert list(map(told, ours.finditer(text))) == list(map(told, theirs.finditer(text)))
    assert ours.sub("#", text) == theirs.sub("#", text)
    assert ours.sub(lambda match: match[0].upper(), text) == theirs.sub(lambda match: match[0].upper(), text)
