"""YAML as people save it: from any editor, or pasted from a chat or a web page."""

import codecs
import re
from typing import Any

import yaml

_KEPT_TAGS = ("tag:yaml.org,2002:null", "tag:yaml.org,2002:merge")
_SEPARATING_TABS = re.compile(r"(?<=[:,-])\t+|(?<=[^\t\n])\t+(?=#)|(?<!\t)\t++(?=\r?$)", re.MULTILINE)
_CURLY_QUOTES = "\u2018\u2019\u201c\u201d\u201e"
_ODD_SPACE = re.compile("(?:^ *|[:,-] ?)[\u00a0\u2007\u202f\u200b\u3000]")
_TAB = "found character '\\t'"


def parse_yaml(data: bytes) -> Any:
    """Mappings, lists, text and None. Raises a `ValueError` that names the line."""
    text = _decoded(data)
    for number, line in enumerate(text.split("\n"), 1):
        if _ODD_SPACE.search(line.partition("#")[0]):
            raise ValueError(f"line {number}: expected an ordinary space, found a no-break or invisible one")
        if line.startswith("```"):
            raise ValueError(f"line {number}: expected YAML, found a Markdown fence (```)")
    try:
        try:
            return yaml.load(text, _Loader)
        except yaml.MarkedYAMLError as error:
            if _TAB not in str(error.problem):
                raise
            return yaml.load(_SEPARATING_TABS.sub(" ", text), _Loader)  # YAML allows these, and PyYAML does not
    except yaml.MarkedYAMLError as error:
        problem = "expected spaces, found a tab" if _TAB in str(error.problem) else error.problem
        context = f"{error.context} " if str(problem).startswith("but ") else ""
        raise ValueError(
            f"line {error.problem_mark.line + 1 if error.problem_mark else 1}: {context}{problem}"
        ) from None
    except yaml.YAMLError:
        raise ValueError("expected YAML text, found control characters (UTF-16 needs a byte order mark)") from None


def _decoded(data: bytes) -> str:
    try:
        return data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise ValueError(f"line {line}: expected UTF-8, or UTF-16 with a byte order mark") from None


class _Loader(yaml.SafeLoader):
    """Scalars stay text until the schema says what they are. YAML itself reads `no` as false, 010 as 8, 1:30 as 90."""

    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag in _KEPT_TAGS]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_scalar(self, node: Any) -> Any:
        """Curly quotes would become part of a name, which then matches nothing."""
        text = super().construct_scalar(node)
        if node.style is None and text and text[0] in _CURLY_QUOTES:
            raise yaml.MarkedYAMLError(problem="expected straight quotes, found curly", problem_mark=node.start_mark)
        return text

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """YAML lets a repeated key silently replace the first, which would drop half of a policy."""
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} appears twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)
