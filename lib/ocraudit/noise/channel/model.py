"""A channel's parameters, and their JSON file."""

import json
from importlib.resources import files
from typing import Annotated, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, ValidationError

from ocraudit.core import storage
from ocraudit.core.errors import SettingsError
from ocraudit.core.settings_section import SettingsSection
from ocraudit.core.storage import Location

MAX_PRINTED_LENGTH = 2

_Printed = Annotated[str, Field(min_length=1, max_length=MAX_PRINTED_LENGTH)]
_Readings = Annotated[dict[str, PositiveFloat], Field(min_length=1)]


class ChannelModel(SettingsSection):
    """Hazards are per character and relative: the average character of the fitted text has 1."""

    sources: list[str]
    """The data that it was fitted on, with the terms of use."""
    tokens: int
    """The number of truth tokens in that data."""
    article_factors: Annotated[list[PositiveFloat], Field(min_length=1)]
    """Evenly spaced quantiles of an article's hazard, with a mean of 1."""
    burst_variance: PositiveFloat
    """Within an article the hazard is multiplied by a gamma variate with a mean of 1 and this variance."""
    burst_tokens: Annotated[float, Field(ge=1)]
    """How many tokens that variate lasts, on average."""
    follow_on: NonNegativeFloat
    """Errors per character that are added for the rest of a token once it has one."""
    never_misread: str = ""
    """Frequent characters that were always read correctly. Other letters with no rule have a hazard of 1."""
    confusions: Annotated[dict[_Printed, _Readings], Field(min_length=1)]
    """For one or two printed characters, each misreading's hazard. An insertion includes the next one."""

    @classmethod
    def from_file(cls, path: Location | None = None) -> Self:
        """The model in a file, or else the shipped one, which is of English."""
        if path is None:
            return cls.model_validate_json(files(__package__).joinpath("english.json").read_bytes())
        try:
            return cls.model_validate_json(storage.read_bytes(storage.resolve_location(path)))
        except (OSError, ValidationError) as error:
            cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
            raise SettingsError(
                f"{path} is not a channel: {cause}; give the _channel.json that degrade wrote"
            ) from None

    def to_json(self) -> str:
        """One line for each field, and for each printed string."""

        def format_items(items: dict[str, object], indent: str) -> str:
            return ",\n".join(
                f"{indent}{json.dumps(key, ensure_ascii=False)}: {json.dumps(value, ensure_ascii=False)}"
                for key, value in items.items()
            )

        fields = self.model_dump()
        confusions = format_items(fields.pop("confusions"), "    ")
        return f'{{\n{format_items(fields, "  ")},\n  "confusions": {{\n{confusions}\n  }}\n}}\n'
