"""Amazon Textract's DetectDocumentText and AnalyzeDocument responses, synchronous or not."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pydantic import Field

from ocraudit.core.errors import InputError
from ocraudit.core.settings import LimitSettings
from ocraudit.formats.declaration import Format
from ocraudit.formats.entries import Entry
from ocraudit.formats.pages import responses
from ocraudit.formats.pages.page import Box, Page, PageBuilder, Word, number_pages
from ocraudit.formats.pages.responses import Confidence, Items, ResponseModel
from ocraudit.formats.pages.words import align_words, build_box

_SERVICE = "Textract"
_PAGINATED_REASON = (
    "one part of a paginated Textract result; save all parts, in order, as one JSON array or JSON Lines file"
)


class _BoundingBox(ResponseModel):
    left: float = math.nan
    top: float = math.nan
    width: float = math.nan
    height: float = math.nan


class _Geometry(ResponseModel):
    bounding_box: _BoundingBox | None = None


class _Relationship(ResponseModel):
    type: str = "CHILD"
    ids: Items[str] = Field(default_factory=list)


class _Block(ResponseModel):
    block_type: str
    id: str | None = None
    text: str | None = None
    confidence: Confidence = math.nan
    page: int | None = None
    geometry: _Geometry | None = None
    relationships: Items[_Relationship] = Field(default_factory=list)

    def list_child_ids(self) -> list[str]:
        return [child for link in self.relationships if link.type == "CHILD" for child in link.ids]

    def build_box(self) -> Box | None:
        box = self.geometry.bounding_box if self.geometry else None
        return build_box((box.left, box.left + box.width), (box.top, box.top + box.height)) if box else None

    def build_word(self) -> Word:
        return Word(self.text or "", self.confidence / 100, self.build_box())


class _Response(ResponseModel):
    blocks: Items[_Block] = Field(default_factory=list)
    job_status: str | None = None
    status_message: str | None = None
    next_token: str | None = None


@dataclass
class _PageBlocks:
    number: int | None
    is_paginated: bool
    blocks: list[_Block] = field(default_factory=list)


def _has_signature(response: dict[str, Any]) -> bool:
    has_blocks = "blocktype" in responses.get_first_object(response.get("blocks"))
    is_empty = "blocks" in response and "documentmetadata" in response
    return (
        has_blocks or is_empty or ("jobstatus" in response and any("modelversion" in key for key in response))
    )


def _read_pages(entry: Entry) -> list[Page]:
    parts = responses.parse_responses(entry, _Response, _SERVICE)
    for part in parts:
        if part.job_status not in (None, "SUCCEEDED"):
            raise responses.create_failure_error(_SERVICE, part.status_message or part.job_status)
    if parts[-1].next_token:
        raise InputError(_PAGINATED_REASON)
    groups, limits = _group_by_page(parts), entry.settings.limits
    pages = (_build_page(group, limits) for group in groups)
    return number_pages(pages, limits, [group.number for group in groups])


def _group_by_page(parts: list[_Response]) -> list[_PageBlocks]:
    """Only asynchronous results number their blocks. Any other block belongs to the PAGE block before it."""
    pages: list[_PageBlocks] = []
    by_number: dict[int | None, _PageBlocks] = {}
    for part in parts:
        for block in part.blocks:
            if block.block_type == "PAGE" or block.page not in by_number:
                pages.append(_PageBlocks(block.page, is_paginated=bool(part.job_status)))
                by_number[block.page] = by_number[None] = pages[-1]
                if block.page is None:
                    by_number[len(pages)] = pages[-1]
            by_number[block.page].blocks.append(block)
        if not part.job_status and not part.next_token:
            pages += [] if part.blocks else [_PageBlocks(None, is_paginated=False)]
            by_number = {}
    return pages or [_PageBlocks(None, is_paginated=False)]


def _build_page(page: _PageBlocks, limits: LimitSettings) -> Page:
    by_id = {block.id: block for block in page.blocks}
    lines = [block for block in page.blocks if block.block_type == "LINE"]
    _validate_completeness(page, by_id, has_lines=bool(lines))
    builder = PageBuilder(limits)
    # Textract lists lines from top to bottom across columns. Its layout blocks are in reading order.
    for region in (block for block in page.blocks if block.block_type.startswith("LAYOUT_")):
        with builder.open_block(region.id, region.build_box()):
            for line in _pop_children(region, "LINE", by_id):
                builder.add_words(_read_line(line, by_id))
    with builder.open_block(None):
        for line in lines:
            if line.id is None or line.id in by_id:
                builder.add_words(_read_line(line, by_id))
    # Coordinates are fractions of the page's width and height.
    return builder.build_page(size=(1, 1))


def _validate_completeness(page: _PageBlocks, by_id: dict[str | None, _Block], has_lines: bool) -> None:
    """Raise InputError if `page` continues in another file, because a result is split every 1,000 blocks."""
    if page.blocks and page.blocks[0].block_type == "PAGE":
        is_complete = all(child in by_id for child in page.blocks[0].list_child_ids())
    else:
        is_complete = not page.is_paginated
    if not is_complete or (not has_lines and any(block.block_type == "WORD" for block in page.blocks)):
        raise InputError(_PAGINATED_REASON)


def _pop_children(parent: _Block, block_type: str, by_id: dict[str | None, _Block]) -> Iterator[_Block]:
    """Remove the children of `block_type` from `by_id` and yield them, so that none is read twice."""
    for child in parent.list_child_ids():
        if child in by_id and by_id[child].block_type == block_type:
            yield by_id.pop(child)


def _read_line(line: _Block, by_id: dict[str | None, _Block]) -> list[Word]:
    return align_words(line.build_word(), [word.build_word() for word in _pop_children(line, "WORD", by_id)])


FORMAT = Format("textract", responses.match_response(_has_signature), _read_pages)
