"""Tell which lines say the same thing."""

from matchers.patterns import regex

CODE = r"(?:code|status|errno|error|signal|http/[\d.]{1,3})\W{1,4}\d{1,4}\b"

_VARYING = regex(
    rf"(?i)(?P<code>{CODE})|-[b-df-hj-np-tv-z2-9]{{5}}\b|\b[0-9a-f]{{8}}-[0-9a-f-]{{27}}\b|\b[a-f]*\d[0-9a-f]*\b|\d+"
)


def fold(text: str) -> str:
    """Drop ids, times and counters, but not codes: 401 is not 200."""
    return _VARYING.sub(lambda found: found["code"] or "#", text)
