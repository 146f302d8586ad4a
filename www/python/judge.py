"""Stands in for what a judge's Python has and the browser's lacks: threads, limits and a process to end."""

import _thread
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from types import FrameType, ModuleType
from typing import Any, NoReturn

from .errors import PROGRAM_FILE, BrowserLimit
from .files import reopen

USUAL_RECURSION_LIMIT = 1000
WATCHING_DEPTH = 100
LARGEST_RECURSION_LIMIT = 2**31 - 1
# In the order of their numbers on Linux.
RESOURCES = ["CPU", "FSIZE", "DATA", "STACK", "CORE", "RSS", "NPROC", "NOFILE", "MEMLOCK", "AS"]

real_set_recursion_limit = sys.setrecursionlimit


def install() -> None:
    """Makes the changes that are the same for every run."""
    sys.modules["resource"] = resource_module()
    for module in (threading, _thread):
        vars(module)["stack_size"] = lambda size=0: 0
    vars(_thread)["start_new_thread"] = call_as_thread
    threading.Thread.start = start_thread  # type: ignore[method-assign, assignment]
    threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]


def resource_module() -> ModuleType:
    """Programs use `resource` to ask for a larger stack, which Python's own calls do not need here."""
    module = ModuleType("resource")
    unlimited = -1
    vars(module).update(
        {f"RLIMIT_{name}": number for number, name in enumerate(RESOURCES)},
        RLIM_INFINITY=unlimited,
        error=OSError,
        getrlimit=lambda resource: (unlimited, unlimited),
        setrlimit=lambda resource, limits: None,
        __getattr__=lack_resource,
    )
    return module


def lack_resource(name: str) -> NoReturn:
    if name.startswith(("RUSAGE_", "RLIMIT_")) or name in ("getrusage", "getpagesize", "prlimit"):
        raise BrowserLimit(f"resource.{name} is not available in the browser")
    raise AttributeError(f"module 'resource' has no attribute {name!r}")


def start_thread(thread: threading.Thread) -> None:
    """Runs the thread at once, to its end: solutions start one only for its larger stack."""
    if sys._getframe(1).f_code.co_filename != PROGRAM_FILE:
        # The threads of a library's pool would wait for work for ever.
        raise BrowserLimit("threads cannot run side by side in the browser")
    call_as_thread(thread.run, ())


def call_as_thread(function: Callable[..., object], args: tuple[Any, ...], kwargs: Any = None) -> None:
    # In a thread, `sys.exit` ends only that thread.
    with suppress(SystemExit):
        function(*args, **(kwargs or {}))


class HardExit(BaseException):
    """Unwinds the program after `os._exit`."""


class Process:
    """What one run sees of its process. It changes `sys` and `os`, which a `Snapshot` puts back."""

    def __init__(self, is_watched: bool) -> None:
        self.is_watched = is_watched
        self.hard_exit: SystemExit | None = None
        self.recursion_limit = USUAL_RECURSION_LIMIT
        self.runner_depth = 0
        vars(os)["_exit"] = self.exit_at_once
        vars(sys).update(
            argv=[PROGRAM_FILE],
            # Programs take this for infinity, and in the browser it is only 2**31 - 1.
            maxsize=2**63 - 1,
            getrecursionlimit=lambda: self.recursion_limit,
            setrecursionlimit=self.set_recursion_limit,
        )

    def count_depth_from_caller(self) -> None:
        """Keeps the frames of the runner from counting towards the program's recursion limit."""
        frame: FrameType | None = sys._getframe(1)
        while frame is not None:
            self.runner_depth += 1
            frame = frame.f_back
        self.set_recursion_limit(USUAL_RECURSION_LIMIT)

    def set_recursion_limit(self, limit: int) -> None:
        if not isinstance(limit, int) or not 1 <= limit <= LARGEST_RECURSION_LIMIT:
            # Python refuses it in its own words.
            real_set_recursion_limit(limit)
        # A watched program is held to its limit by the tracer, whose own calls need room above it.
        room = limit + WATCHING_DEPTH if self.is_watched else 0
        real_set_recursion_limit(min(limit + room + self.runner_depth, LARGEST_RECURSION_LIMIT))
        self.recursion_limit = limit

    def exit_at_once(self, status: int) -> NoReturn:
        """As with the real `os._exit`, output that has not been flushed is lost."""
        self.hard_exit = self.hard_exit or SystemExit(status)
        reopen(1, os.devnull, os.O_WRONLY)
        raise HardExit

    def end(self) -> None:
        real_set_recursion_limit(USUAL_RECURSION_LIMIT)
