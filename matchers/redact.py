"""Mask secrets in text and in objects. The names of Secrets, image digests and uids stay readable."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from matchers.objects import Object
from matchers.patterns import Pattern, regex

MASK = "[redacted]"

_LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
_SHORT = 500
_NOT_SECRET = ("", "true", "false", "null", "<nil>", "<none>")

# A key is sensitive by its last word, so `secretName`, `token_file` and `passwordSecretRef` are not.
_KEY = (
    r"(?:pass(?:word|wd|phrase)|[_.-]pass|[_.-]pwd?|(?:require|store|key|bind|db)pass|masterauth|token|credentials?"
    r"|(?:api|app|access|secret|private|account|license|encryption|signing|master|routing|auth|admin|unseal|shared)"
    r"[_.-]?key|key-data|secret[_-]key[_-]base|secret[_-]id"
    r"|(?:client|app|api|signing|shared|webhook|jwt|cookie|session|hmac|oauth|auth|consumer|key)[_.-]?secret)"
)
_Q = r"""\\*["']"""  # a quote, however often it was escaped
_BARE = r"""[^\s"'\\]"""
_QUOTED_VALUE = (
    r"""(?:"(?P<secret>(?:[^"\\\n]|\\.)+)|'(?P<secret2>[^'\n]+)|\\+"(?P<secret3>(?:[^"\\\n]|\\+[^"\\\n])+))"""
)

# An environment variable as YAML, JSON or a Go struct prints it.
_VARIABLE = (
    rf"(?i)name(?:{_Q})?[:=]\s*(?:{_Q})?[\w.-]*(?:{_KEY}|_secret)(?:{_Q})?,?\s*(?:{_Q})?value(?:{_Q})?[:=] *"
    rf"(?:{_QUOTED_VALUE}|(?P<secret4>[^\s\"'\\,}}]+))"
)

# Where a pattern has groups called secret..., only they are masked.
_ALWAYS = (
    r"(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*-----|$)",
    r"\bLS0tLS1CRUdJTi[A-Za-z0-9+/]{0,16}(?:UFJJVkFURS|BSSVZBVEU|QUklWQVRF)[A-Za-z0-9+/=]*",  # the same in base64
    r"\beyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?",  # JWT
    r"""://[^\s:/@"']*:(?P<secret>[^\s/"]+|[^\s/"@\d][^\s"@]*)@""",
    r"""https?://(?P<secret>[\w-]{20,})@""",  # a token in place of the user
    r"""\b[\w.-]+:(?P<secret>[^\s"']+)@(?:tcp|unix)\(""",  # Go's MySQL driver
    rf"(?i)authorization(?:{_Q})?\s*[:=]\s*\[?(?:{_Q})?(?:bearer|basic|token|negotiate) +(?P<secret>{_BARE}+)",
    r"(?i)\bbearer +(?P<secret>[\w.~+/=-]{20,}|[a-z._-]*\d[\w.~+/=-]{5,})",
    rf"(?i)\b(?:cookie|x-[\w-]*(?:key|token|secret))(?:{_Q})?: *\[?(?:{_Q})?"
    rf"(?P<secret>[^\s\"'\\]*[=\d]{_BARE}*(?: \w+={_BARE}+)*)",
    r"\bBasic (?P<secret>[A-Za-z0-9+/]{6,}={1,2}|[A-Za-z+/]{2,}\d[A-Za-z0-9+/]{8,})",
    r"\b(?:AKIA|ASIA)[A-Z0-9]{16}\b|\bAIza[\w-]{35}|\bya29\.[\w.-]{20,}",  # AWS, Google
    r"\bgh[pousr]_[A-Za-z0-9]{20,}|\bgithub_pat_\w{20,}|\bglpat-[\w-]{20,}",  # GitHub, GitLab
    r"\bx(?:ox[a-z]|app)-[\w-]{10,}|hooks\.slack\.com/(?:services|commands|actions)/(?P<secret>[\w/]+)",
    r"\bhv[sbr]\.[\w-]{20,}|\bsha256~[\w-]{40,}|\b[sr]k_live_\w{16,}",  # Vault, OpenShift, Stripe
    r"\bAGE-SECRET-KEY-1\w+|\bdckr_pat_[\w-]{20,}|\bnpm_\w{36}|\bglsa_\w{32,}|\bdo[opr]_v1_\w{64}",
    r"\bsk-(?:(?:proj|ant)-[\w-]{40,}|[A-Za-z0-9]{32,})",
    r"--from-literal[= ][\"']?[\w.-]+=(?P<secret>[^\s\"'\\]+)",
    r"\b[\w.~-]{3}\dQ~[\w.~-]{31,34}",  # an Azure client secret
    r"(?i)<(?:\w*password|\w*token|secret)>(?P<secret>[^<\n]+)</",
    rf"\b(?:(?:mysql(?:dump|admin)?|mariadb)(?: \S+)*? -p|redis-cli(?: \S+)*? -a "
    rf"|(?:sshpass|mongo(?:sh|dump)?|(?:docker|podman|registry|oc|az) login)(?: \S+)*? -p )"
    rf"(?:{_Q})?(?P<secret>{_BARE}+)",
    rf"(?im)(?:^[ \t]*|[\"'>] ?)(?:requirepass|masterauth) +(?P<secret>{_BARE}+)"
    rf"|{_KEY} += +(?P<secret2>[^\s\"'\\]+)",
    r"(?i)[?&](?:sig|signature|x-amz-signature|x-goog-signature|secret)=(?P<secret>[^\s&\"'\\]+)",
    rf"(?i){_KEY}(?:{_Q})?\s*(?:=>|[:=])\s*{_QUOTED_VALUE}",
    rf"""(?i)(?:{_KEY}|\b(?-i:[A-Z_]*SECRET)|\bpwd)=(?P<secret>[^\s"'\\]+)""",
    rf"(?i){_Q}auth{_Q}\s*:\s*{_Q}(?P<secret>[a-z0-9+/=]{{8,}})",  # a registry login
    rf"(?i)(?:^|\s)--?[\w.-]*{_KEY} +(?:{_QUOTED_VALUE}|(?P<secret4>[^\s\"'\\-]{_BARE}*))",
    rf"(?:^|\s)(?:-u|--user)[ =](?:{_Q})?[\w.@-]+:(?P<secret>[^\s\d\"'\\]{_BARE}*|\d+[^\s\d\"'\\]{_BARE}*)",
    rf"(?i)\bidentified by {_QUOTED_VALUE}|\b(?:with|encrypted|login) password '(?P<secret4>[^'\n]+)",
    r"\bmachine \S+\s+login \S+\s+password[ \t]+(?P<secret>\S+)",  # a netrc
    _VARIABLE,
    rf"(?im)^[\w.-]*{_KEY}=(?P<secret>.+)",  # a record's field runs to the end of its line
    # `password: x` alone on its line is a setting, whatever x looks like.
    rf"(?im)^[ \t-]*[\w.-]*(?:{_KEY}|(?-i:_SECRET)):[ \t]+(?P<secret>[^\s\"'<|>{{]\S*)[ \t\r]*$",
)
# `failed to get token: connection refused` is a sentence, so here the value must not be a plain word.
_IN_PROSE = rf"(?i){_KEY}(?:{_Q})?: *(?P<secret>[^\s\"'\\<{{\[(&*][^\s\"'\\,}}]*)"
_PLAIN_WORD = r"(?:[A-Za-z][a-z]*(?:[A-Z_./-][a-z]+)*|[A-Z]+|\d{1,3}|x509|oauth2|/\S*|\S+://\S*)[:.;)\]]*|\S+:"
# But a password may well be a plain word. That stays only where the words around it show an error chain.
_AFTER_PASSWORD = r"""(?i)pass(?:word|wd|phrase)(?: is| was)?: *(?P<secret>[^\s"'\\<{\[(&*][^\s"'\\,}]*)"""
_ERROR_CHAIN = (
    r"(?i)pass(?:word|wd|phrase): *(?:\S+:(?:\s|$)|(?:yes|no)\)|EOF\b"
    r"|(?:secrets?|key|no|not|failed|error|unable|cannot|could|invalid|missing|required|must|context|connection|dial"
    r"|open|rpc|permission|access|the|value|field|unexpected|too|get|post|authentication) \S)"
    r"|\b(?:get|read|fetch|load|find|retriev|decod|decrypt)\w* (?:[^\s:]+ ){0,4}[^\s:]*pass(?:word|wd|phrase): \S+ \S"
)
# After a bare space, too, the value must not be a plain word.
_AFTER_SPACE = r"""(?i)(?:^|[\s"'])[\w.-]*password[ \t]+["']?(?P<secret>[^\s"'\\<{\[(&*=:][^\s"'\\,]*)"""
# Where a settings file or a command would put a password, only the words of a sentence stay.
_AS_SETTING = (
    r"(?im)\b(?:machine|login) \S+\s+password[ \t]+(?P<secret>\S+)"
    r"|(?:^[ \t]*|\b(?:set|user(?:name)? \S+) )[\w.-]*password[ \t]+(?P<secret2>\S+)[ \t\r]*$"
)
_PROSE_WORD = (
    r"(?i)(?:[a-z]+(?:ed|ing|ion|ly)|is|was|for|from|in|not|must|does|has|invalid|incorrect|wrong|empty|mismatch|error"
    r"|failure|reset|set|file|secret|policy)[.:]?"
)

_IS_SECRET = rf"kind(?:{_Q})?\s*[:=]\s*(?:{_Q})?Secret\b"
_KEY_BODY = r"PRIVATE KEY[A-Z ]*-----\n(?P<secret>(?:[ \t]*[A-Za-z0-9+/=]+[ \t]*(?:\n|$))+)"
_BLOCK_HINTS = ("Secret", "PRIVATE KEY", "alue")
_is_secret, _key_body, _variable = regex(_IS_SECRET), regex(_KEY_BODY), regex(_VARIABLE)
_in_prose, _plain_word = regex(_IN_PROSE), regex(_PLAIN_WORD)
_after_password, _error_chain = regex(_AFTER_PASSWORD), regex(_ERROR_CHAIN)
_after_space, _as_setting, _prose_word = regex(_AFTER_SPACE), regex(_AS_SETTING), regex(_PROSE_WORD)
_yaml_data = regex(r"(?m)^([ \t]*(?:- )?)(?:data|stringData):[ \t\r]*\n")
_json_data = regex(rf"(?:{_Q}|\b)(?:data|stringData)(?:{_Q})?\s*[:=]\s*(?:\{{|map\[)(?P<secret>[^{{}}\[\]]+)")


def mask_blocks(text: str) -> str:
    """Mask the secrets that only other lines give away, before a text is taken apart. Every line keeps its place."""
    if not any(hint in text for hint in _BLOCK_HINTS):
        return text
    return _masked(text, [*_secret_data(text), *_spans(_key_body, text), *_spans(_variable, text)])


class Redactor:
    """Extra patterns are RE2. Each masks its whole match, or only its group `secret` if it has one."""

    def __init__(self, extra_patterns: Sequence[str] = ()) -> None:
        self._users = [_users_pattern(source) for source in extra_patterns]
        self._sensitive_key = regex(rf"(?i)(?:{_KEY}|(?-i:SECRET)|^pass|^pwd)$")
        # Most text holds no secret, and one pass can tell.
        hints = (*_ALWAYS, *extra_patterns, _IN_PROSE, _AFTER_PASSWORD, r"(?i)password[ \t]", _IS_SECRET)
        self._any = regex("|".join(f"(?:{hint})" for hint in hints))
        self._remembered = lru_cache(512)(self._redact)  # alerts repeat their labels, and reports their lines

    def __call__(self, text: str) -> str:
        return self._remembered(text) if len(text) <= _SHORT else self._redact(text)

    def _redact(self, text: str) -> str:
        if not text.isascii():
            text = text.encode(errors="replace").decode()  # RE2 cannot take a lone surrogate
        return _masked(text, self._secrets(text)) if self._any.search(text) else text

    def object(self, obj: Object) -> Object:
        """A copy with no Secret data, no sensitive value and no last-applied annotation. Keys stay."""
        return {key: self._field(obj, key, value) for key, value in obj.items() if key != _LAST_APPLIED}

    def _field(self, parent: Object, key: str, value: Any) -> Any:
        if parent.get("kind") == "Secret" and key in ("data", "stringData") and isinstance(value, dict):
            return dict.fromkeys(value, MASK)
        name = parent.get("name") if key == "value" else key
        if value and isinstance(value, str) and isinstance(name, str) and self._is_sensitive(name, value):
            return MASK
        return self._value(value)

    def _value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return self.object(value)
        if isinstance(value, list):
            return [
                MASK if self._is_flag_value(flag, item) else self._value(item)
                for flag, item in zip([None, *value], value, strict=False)
            ]
        return self(value) if isinstance(value, str) else value

    def _is_sensitive(self, name: str, value: str) -> bool:
        return value.lower() not in _NOT_SECRET and bool(self._sensitive_key.search(ascii(name)[1:-1]))

    def _is_flag_value(self, flag: Any, item: Any) -> bool:
        if not (isinstance(flag, str) and isinstance(item, str)):
            return False
        return flag.startswith("-") and "=" not in flag and not item.startswith("-") and self._is_sensitive(flag, item)

    def _secrets(self, text: str) -> Iterator[tuple[int, int]]:
        for pattern in (*_always(), *self._users):
            yield from _spans(pattern, text)
        yield from _in_sentences(text)
        yield from _secret_data(text)


@cache
def _always() -> list[Pattern]:
    """Compiled on first use, since most runs meet no secret."""
    return [regex(source) for source in _ALWAYS]


def _in_sentences(text: str) -> Iterator[tuple[int, int]]:
    for pattern, harmless in ((_in_prose, _plain_word), (_after_space, _plain_word), (_as_setting, _prose_word)):
        yield from (span for span in _spans(pattern, text) if not harmless.fullmatch(text[slice(*span)]))
    chained = {index for chain in _error_chain.finditer(text) for index in range(*chain.span())}
    yield from (span for span in _spans(_after_password, text) if span[0] not in chained)


def _masked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    pieces: list[str] = []
    done = 0
    for start, end in sorted(spans):
        if start > done or not pieces:
            pieces += [text[done:start], MASK]
        pieces.append("\n" * text.count("\n", max(start, done), end))
        done = max(done, end)
    return "".join([*pieces, text[done:]])


def _secret_data(text: str) -> Iterator[tuple[int, int]]:
    """Where a text prints a Secret, all that stands under `data` or `stringData`."""
    if not _is_secret.search(text):
        return
    yield from _spans(_json_data, text)
    for heading in _yaml_data.finditer(text):
        start = heading.end()
        while start < len(text):
            end = text.find("\n", start)
            end = len(text) if end < 0 else end
            value = text[start:end].lstrip()
            if value and end - len(value) - start <= len(heading[1]):
                break
            if value:
                yield end - len(value), end
            start = end + 1


def _spans(pattern: Pattern, text: str) -> Iterator[tuple[int, int]]:
    groups = [index for name, index in pattern.groupindex.items() if name.startswith("secret")]
    for match in pattern.finditer(text):
        spans = [match.span(index) for index in groups if match.start(index) >= 0] or [match.span()]
        yield from ((start, end) for start, end in spans if text[start:end].lower() not in _NOT_SECRET)


def _users_pattern(source: str) -> Pattern:
    try:
        return regex(source)
    except ValueError as error:
        raise ValueError(f"redact: `{source}` is not an RE2 pattern: {error}") from None
