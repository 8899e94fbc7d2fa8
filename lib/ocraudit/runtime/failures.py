"""Conversion of a Spark failure to an error message of one or two lines."""

import os
import re
import shutil

from ocraudit.core.errors import OcrauditError


def create_spark_error(application: str, stack_trace: str, log_path: str) -> OcrauditError:
    """An error with the root cause in `stack_trace`. A copy of the log at `log_path` is kept unless it is empty."""
    causes = re.findall(r"^(?:Caused by: |: )?([\w.]+(?:Error|Exception)\b.*)$", stack_trace, re.MULTILINE)
    message = f"{application} failed: {causes[-1] if causes else stack_trace.strip().partition('\n')[0]}"
    if os.path.getsize(log_path):
        message += f"\nIts log is in {shutil.copy(log_path, f'{log_path}.log')}"
    return OcrauditError(message)
