"""Ranks the files that a METS lists for one page: its formats, or the stages of an OCR-D workspace.

The names of file groups follow https://ocr-d.de/en/spec/mets.
"""

import re
from collections.abc import Collection, Mapping

from ocraudit.formats.entries import NotTextError
from ocraudit.formats.mets.file_section import OCR_ROLE, MetsFile
from ocraudit.formats.mets.issue import PageVersion, VersionRole

_WORKSPACE_PREFIX = re.compile(r"^OCR-?D[-_]", re.IGNORECASE)
_TRUTH_GROUP = re.compile(r"(?<![a-z])(gt|(ground.?)?truth)(?![a-z])", re.IGNORECASE)
_REPORT_STEP = re.compile(r"eval|dinglehopper", re.IGNORECASE)
_CORRECTION_STEP = re.compile(r"(?<![a-z])(post)?cor", re.IGNORECASE)
_LAYOUT_STEP = re.compile(
    r"(?!.*ocr)(img|bin|crop|deskew|dewarp|denoise|despeck|(re)?seg|clip|preproc)", re.IGNORECASE
)


class VersionRanking:
    """Orders the markup files of a page. `segmented_ids` are those in which the METS references elements."""

    def __init__(self, files: Mapping[str, MetsFile], segmented_ids: Collection[str]) -> None:
        self._files, self._segmented_ids = files, segmented_ids
        groups = dict.fromkeys(file.group for file in files.values() if file.content_type == "markup")
        self._group_indices = {group: index for index, group in enumerate(groups)}
        self._roles = {group: _classify_group(group) for group in groups}
        self.is_workspace = any(
            _WORKSPACE_PREFIX.match(group) and role != "truth" for group, role in self._roles.items()
        )

    def sort_file_ids(self, file_ids: list[str]) -> list[str]:
        """`file_ids` in order of preference. Raises NotTextError if the first two may be parts of the page."""
        ranked = sorted(file_ids, key=self._compute_rank, reverse=True)
        is_tied = len(ranked) > 1 and self._compute_rank(ranked[0]) == self._compute_rank(ranked[1])
        if is_tied and not (self._segmented_ids or self.is_workspace):
            raise NotTextError(
                "METS that lists several OCR files of a page in one group; each is read by itself"
            )
        return ranked

    def build_version(self, file_id: str) -> PageVersion:
        file = self._files[file_id]
        return PageVersion(file.addresses[0], file.group, self._roles[file.group])

    def _compute_rank(self, file_id: str) -> tuple[int, ...]:
        file = self._files[file_id]
        role, is_alto = self._roles[file.group], "alto" in file.role.lower()
        # Each processor appends its output group, so a later group is a later stage.
        stage_index = self._group_indices[file.group]
        priority = ("report", "truth", "layout", "ocr").index(role)
        if self.is_workspace:
            return priority, bool(_CORRECTION_STEP.search(file.group)), stage_index
        return (
            priority,
            file_id in self._segmented_ids,
            is_alto,
            bool(OCR_ROLE.search(file.role)),
            stage_index,
        )


def _classify_group(group: str) -> VersionRole:
    step = _WORKSPACE_PREFIX.sub("", group)
    if step != group and _REPORT_STEP.search(step):
        return "report"
    if _TRUTH_GROUP.search(group):
        return "truth"
    return "layout" if step != group and _LAYOUT_STEP.match(step) else "ocr"
