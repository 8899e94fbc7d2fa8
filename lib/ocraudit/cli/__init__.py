"""The command line: arguments in, tables and exit codes out."""

import codecs
import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from ocraudit.cli.parser import build_parser, load_command
from ocraudit.core.errors import GateError, OcrauditError


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit code."""
    argv = sys.argv[1:] if argv is None else argv
    _escape_unencodable_output()
    arguments = build_parser(argv[:1]).parse_args(argv)
    try:
        _run_command(arguments)
        sys.stdout.flush()
    except OcrauditError as error:
        print(f"ocraudit: {error}", file=sys.stderr)
        try:
            sys.stdout.flush()
        except OSError:
            _discard_output()
        return error.exit_code
    except BrokenPipeError:
        _discard_output()
    except OSError as error:
        print(f"ocraudit: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _escape_unencodable_output() -> None:
    """Print `\\u00fc` for a character that the encoding of standard output lacks. JSON output stays valid."""

    def escape_characters(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return json.dumps(error.object[error.start : error.end])[1:-1], error.end

    if isinstance(sys.stdout, io.TextIOWrapper) and codecs.lookup(sys.stdout.encoding).name != "utf-8":
        codecs.register_error("ocraudit.escape", escape_characters)
        sys.stdout.reconfigure(errors="ocraudit.escape")


def _discard_output() -> None:
    """The reader, such as `head`, has closed the pipe. Python would flush again at exit, and change the exit code."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run_command(arguments: Namespace) -> None:
    # Imported on use, so that `--help` starts quickly.
    from ocraudit.presentation.command import SETTING_PREFIX
    from ocraudit.settings import Settings

    flags = {
        name.removeprefix(SETTING_PREFIX): value
        for name, value in vars(arguments).items()
        if name.startswith(SETTING_PREFIX)
    }
    command, settings = load_command(arguments.command), Settings.from_toml(arguments.config, flags)
    gate_error = None
    try:
        command.run(arguments, settings)
    except GateError as error:
        gate_error = error
    if command.updates_report(arguments):
        from ocraudit.report import write_report
        from ocraudit.warehouse.store import Warehouse

        try:
            write_report(Warehouse.open(settings.warehouse), settings.collection)
        except Exception as error:
            # A failed report must not hide exit code 3.
            if not gate_error:
                raise
            print(f"ocraudit: the report was not written: {error}", file=sys.stderr)
    if gate_error:
        raise gate_error
