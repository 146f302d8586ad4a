"""Runs the program named by the argument many times in one process.

Reads a JSON list of [flaws, inputs], and prints a JSON list of each one's outputs.
"""

import contextlib
import io
import json
import sys
from pathlib import Path


def output(code, text):
    sys.stdin = io.StringIO(text)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(code, {"__name__": "__main__"})  # noqa: S102
    return printed.getvalue()


def outputs(path, flaws, inputs):
    source = Path(path).read_text(encoding="utf-8").replace("FLAWS = set()", f"FLAWS = set({flaws})")
    code = compile(source, path, "exec")
    return [output(code, text) for text in inputs]


print(json.dumps([outputs(sys.argv[1], flaws, inputs) for flaws, inputs in json.load(sys.stdin)]))
