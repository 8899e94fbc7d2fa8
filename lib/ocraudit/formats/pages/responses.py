"""Parses and validates the JSON responses of cloud OCR services."""

import contextlib
import functools
import math
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import AliasChoices, AliasGenerator, BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel, to_pascal
from pydantic_core import from_json

from ocraudit.core.errors import InputError
from ocraudit.formats import markup
from ocraudit.formats.decoding import decode_text
from ocraudit.formats.entries import Entry


def _list_aliases(name: str) -> AliasChoices:
    """REST responses use camelCase or PascalCase, and the Python clients snake_case with `type_` for `type`."""
    return AliasChoices(*dict.fromkeys((to_camel(name), to_pascal(name), name, f"{name}_")))


def _parse_confidence(value: object) -> float:
    """A number, or NaN for a label such as `Low`: a bad confidence must not reject a page."""
    return value if isinstance(value, float) else markup.parse_float(str(value))


type Items[Item] = Annotated[list[Item], BeforeValidator(lambda value: [] if value is None else value)]
"""A list that some clients serialise as null when it is empty."""
type Confidence = Annotated[float, BeforeValidator(_parse_confidence)]


class ResponseModel(BaseModel):
    """An object in a response. Keys without a field are ignored."""

    model_config = ConfigDict(
        alias_generator=AliasGenerator(validation_alias=_list_aliases), defer_build=True
    )


class Point(ResponseModel):
    """A vertex. Protocol Buffers omit a coordinate that is 0."""

    x: float | None = None
    y: float | None = None


class ServiceError(ResponseModel):
    message: str | None = None


def match_response(has_signature: Callable[[dict[str, Any]], bool]) -> Callable[[Entry], bool]:
    """A detector that passes `has_signature` the first object of the file, as far as the head contains it.

    That object's keys are in lower case and without underscores.
    """

    def detect_response(entry: Entry) -> bool:
        if not entry.ascii_prefix.startswith((b"{", b"[")):
            return False
        with contextlib.suppress(InputError):
            return has_signature(_parse_head(decode_text(entry.head, entry.settings, "replace")))
        return False

    return detect_response


@functools.lru_cache(maxsize=1)
def _parse_head(text: str) -> dict[str, Any]:
    try:
        return get_first_object(from_json(text, allow_partial="trailing-strings"))
    except ValueError:
        return {}


def get_first_object(value: object) -> dict[str, Any]:
    """`value`, or the first item of a list, with normalised keys; empty unless that is an object."""
    value = value[0] if isinstance(value, list) and value else value
    return (
        {key.lower().replace("_", ""): item for key, item in value.items()} if isinstance(value, dict) else {}
    )


def parse_responses[Model: ResponseModel](entry: Entry, model: type[Model], service: str) -> list[Model]:
    """The responses in `entry`, which has one, an array of them, or one on each line."""
    text, limits = entry.read_text(), entry.settings.limits
    if (node_count := text.count("{") + text.count("[")) > limits.markup_nodes:
        raise markup.create_node_limit_error(f"{node_count:,} objects and arrays", limits)
    try:
        # The Node.js clients return the response in an array that is padded with nulls.
        return [model.model_validate(value) for value in _parse_values(text) if value is not None]
    except ValidationError as error:
        details = error.errors(include_url=False, include_input=False)[0]
        cause = f"{'.'.join(map(str, details['loc'])) or 'the response'}: {details['msg']}"
        raise InputError(f"malformed {service} JSON: {cause}") from None
    except ValueError as error:
        raise InputError(f"malformed or truncated {service} JSON: {error}") from None


def _parse_values(text: str) -> list[Any]:
    try:
        value = from_json(text)
    except ValueError:
        with contextlib.suppress(ValueError):
            return [from_json(line) for line in text.split("\n") if line.strip()]
        raise
    return value if isinstance(value, list) else [value]


def create_failure_error(service: str, cause: str) -> InputError:
    """The error for a response that reports a failed or unfinished request."""
    return InputError(f"{service} returned no complete result: {cause[:200]!r}; repeat the request")


def get_size(width: float | None, height: float | None) -> tuple[float, float]:
    return width or math.nan, height or math.nan
