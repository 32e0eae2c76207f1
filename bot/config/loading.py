"""Read the config file. Every refusal names the file, the key and what was expected."""

import difflib
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from bot.config.schema import Config
from bot.config.yaml_text import parse_yaml

SIZE_LIMIT = 1 << 20
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_PLAIN_WORDS = {
    "`object`": "a mapping",
    "`array`": "a list",
    "`str`": "text",
    "`int`": "a number",
    "`bool`": "a boolean",
}


class ConfigError(Exception):
    """The bot cannot start as it is set up. The message says what to change."""


def load_config(path: Path | None) -> Config:
    if path is None:
        return Config()
    try:
        document = _tidy(_read(path) or {}, inspect.type_info(Config), "")
        return msgspec.convert(document, Config, strict=False, dec_hook=partial(_parse, path.parent))
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}") from None
    except msgspec.ValidationError as error:
        raise ConfigError(f"{path}: {plain_problem(error)}") from None
    except ValueError as error:
        raise ConfigError(f"{path}: {error}") from None
    except RecursionError:
        raise ConfigError(f"{path}: nested too deeply") from None


def plain_problem(error: msgspec.ValidationError) -> str:
    """Turn "Expected `array`, got `str` - at `$.a.b`" into "a.b: expected a list, got text"."""
    problem, _, where = str(error).partition(" - at `$")
    for jargon, words in _PLAIN_WORDS.items():
        problem = problem.replace(jargon, words)
    problem = problem[0].lower() + problem[1:].replace(" | null", "")
    return f"{where.strip('.`')}: {problem}".removeprefix(": ")


def _read(path: Path) -> Any:
    with path.open("rb") as file:
        data = file.read(SIZE_LIMIT + 1)
    if len(data) > SIZE_LIMIT:
        raise ValueError("expected a file of at most 1 MiB")
    return parse_yaml(data)


def _tidy(value: Any, expected: inspect.Type, where: str) -> Any:
    """Forgive what has only one possible meaning, and name the choices where msgspec would not."""
    match expected:
        case inspect.StructType() if isinstance(value, dict):
            return _tidy_section(value, expected, where)
        case inspect.VarTupleType() if isinstance(value, str) and "," in value:
            raise ValueError(f"{where}: expected a list in brackets, as in [first, second], got text with a comma")
        case inspect.VarTupleType() if isinstance(value, list | str):
            items = [value] if isinstance(value, str) else value
            return [_tidy(item, expected.item_type, f"{where}[{n}]") for n, item in enumerate(items)]
        case inspect.UnionType():
            return _tidy(value, expected.types[0], where)
        case inspect.LiteralType():
            return _choose(value, {str(choice): choice for choice in expected.values}, where)
        case inspect.EnumType():
            return _choose(value, {str(member.value): member.value for member in expected.cls}, where)
        case inspect.BoolType():
            return _choose(value, _BOOLEANS, where)
        case inspect.IntType() if isinstance(value, str) and re.fullmatch(r"[0-9]+(_[0-9]+)*", value):
            return int(value)
    return value


def _choose(value: Any, choices: Mapping[str, Any], where: str) -> Any:
    for name, choice in choices.items():
        if _squeezed(name) == _squeezed(value):
            return choice
    raise ValueError(f"{where}: expected one of {', '.join(choices)}, got {value!r}")


def _tidy_section(section: dict[Any, Any], expected: inspect.StructType, where: str) -> dict[str, Any]:
    fields = {_squeezed(field.encode_name): field for field in expected.fields}
    prefix = f"{where}." if where else ""
    tidy = {}
    for key, value in section.items():
        field = fields.get(_squeezed(key))
        if field is None:
            names = [field.encode_name for field in expected.fields]
            near = difflib.get_close_matches(str(key).lower(), names, n=1)
            hint = f"; did you mean {near[0]}?" if near else ""
            raise ValueError(f"{prefix}{key}: unknown key, expected one of {', '.join(names)}{hint}")
        if field.encode_name in tidy:
            raise ValueError(f"{prefix}{key}: appears twice")
        if value is not None:
            tidy[field.encode_name] = _tidy(value, field.type, prefix + field.encode_name)
        elif isinstance(field.type, inspect.StrType):
            raise ValueError(f'{prefix}{key}: expected text, got nothing (quote a value that starts with #: "#name")')
    return tidy


def _squeezed(name: object) -> str:
    return re.sub(r"[-_\s]", "", str(name)).lower()


def _parse(folder: Path, kind: Any, value: Any) -> Any:
    if kind is Path:
        if not isinstance(value, str):
            raise ValueError(f"expected a path, got {value!r}")
        return folder / Path(value).expanduser()
    return kind.parse(str(value))
