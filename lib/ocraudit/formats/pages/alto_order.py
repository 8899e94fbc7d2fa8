"""The reading order that ALTO's `IDNEXT` attributes give."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class LinkedBlock(NamedTuple):
    """A block of any type, with the id of its successor and the blocks that it contains."""

    id: str
    next_id: str | None
    children: Sequence[LinkedBlock]


def order_linked_blocks(blocks: Sequence[LinkedBlock]) -> list[str]:
    """The ids of the innermost blocks. Each chain is read whole, at the position of its first block.

    A cycle starts at its first block in document order, and a reference to an absent block ends its chain.
    """
    blocks_by_id = _index_blocks(blocks)
    successor_ids = {block.next_id for block in blocks_by_id.values()}
    visited: set[int] = set()
    ordered_ids: list[str] = []

    def visit_chains(siblings: Sequence[LinkedBlock]) -> None:
        for first in sorted(siblings, key=lambda sibling: sibling.id in successor_ids):
            block: LinkedBlock | None = first
            while block and id(block) not in visited:
                visited.add(id(block))
                if block.children:
                    visit_chains(block.children)
                else:
                    ordered_ids.append(block.id)
                block = blocks_by_id.get(block.next_id or "")

    visit_chains(blocks)
    return ordered_ids


def _index_blocks(blocks: Sequence[LinkedBlock]) -> Mapping[str, LinkedBlock]:
    blocks_by_id, stack = {}, list(blocks)
    while stack:
        block = stack.pop()
        blocks_by_id[block.id] = block
        stack += block.children
    return blocks_by_id
