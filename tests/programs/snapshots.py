"""The oracle for watched programs: copies a grid whole at every event, and prints each state with its line."""

import json
import sys
import threading

path = sys.argv[1]
source = open(path, encoding="utf-8").read()
title, _, view = source.splitlines()[0].removeprefix("# grid: ").partition(", ")
name = title.partition("[")[0]
states = []
line = 0
grid = None
names = {}


def note(frame):
    global grid
    while frame and name not in frame.f_locals:
        frame = frame.f_back
    if frame and frame.f_code.co_filename == path:
        grid = frame.f_locals[name]
    if grid is not None:
        rows = eval(view or name, {**names, name: grid})
        state = "/".join(" ".join(map(str, row)) for row in rows)
        if not states or states[-1][1] != state:
            states.append([line, state])


def trace(frame, event, _argument):
    global line
    if frame.f_code.co_filename != path or frame.f_code.co_name.endswith("comp>"):
        return None
    if event == "call":
        note(frame.f_back)
        line = frame.f_lineno
    note(frame)
    line = frame.f_back.f_lineno if event == "return" else frame.f_lineno
    return trace


names = {"__name__": "__main__"}
threading.Thread.start = threading.Thread.run
sys.settrace(trace)
exec(compile(source, path, "exec"), names)
sys.settrace(None)
print(json.dumps(states), file=sys.stderr)
