"""The impact tasks. To add one, write a module that declares an `ImpactTask`, and list it here.

Every command imports these modules, so they must not import pyspark, numba, scipy, gensim or vl_convert at the top.
"""

from pkgutil import resolve_name
from typing import Any

from ocraudit.impact.common.task import ImpactTask

_DECLARATIONS = (
    "ocraudit.impact.tasks.linguistic.task:TASK",
    "ocraudit.impact.tasks.retrieval.task:TASK",
    "ocraudit.impact.tasks.topics.task:TASK",
    "ocraudit.impact.tasks.embeddings.task:TASK",
)

TASKS: dict[str, ImpactTask[Any]] = {task.name: task for task in map(resolve_name, _DECLARATIONS)}
