"""Keeps a Python program warm: compiles it, imports its libraries, and forks for each input.

docs/languages.md describes the protocol.
"""

import atexit
import gc
import os
import struct
import sys
from types import CodeType, ModuleType

REQUESTS = 3
REPLIES = 4
NOTE = 5
REQUEST_BYTES = 512
OUT_OF_STEPS = 121
WATCHING = 2
MAX_VALUE = 1 << 63
IS_SENT_EDITS = "KAKTUS_EDITS" in os.environ
LIBRARY_FILES = os.listdir(os.path.dirname(os.__file__))
STANDARD_MODULES = {*sys.builtin_module_names, *(name.split(".")[0] for name in LIBRARY_FILES)}


def import_libraries(source: bytes) -> None:
    """Imports the standard modules that the program names, unless it has its own of that name."""
    for line in source.decode(errors="replace").splitlines():
        words = line.replace(",", " ").replace(";", " ").split()
        names = words[1:] if words[:1] == ["import"] else words[1:2] if words[:1] == ["from"] else []
        for name in names:
            # These two act when they are imported.
            is_quiet = name not in ("this", "antigravity")
            if name in STANDARD_MODULES and is_quiet and not os.path.exists(name + ".py"):
                try:
                    __import__(name)
                except ImportError:
                    pass  # the program meets it again, in its own run


def exit_code_of(code: CodeType, main: ModuleType) -> int:
    try:
        exec(code, main.__dict__)
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return request.code or 0
        return 1
    except BaseException:
        # The traceback comes from the fresh run that confirms this.
        return 1
    return 0


class Watch:
    """Counts a run's steps, and notes the values that pass its probes."""

    def __init__(self, max_steps: int, mode: int) -> None:
        self.max_steps = max_steps
        self.mode = mode
        self.steps = 0
        self.counts: dict[int, int] = {}
        self.firsts: dict[int, float] = {}
        self.probes: dict[int, list[float]] = {}

    def at(self, site: int) -> None:
        steps = self.steps = self.steps + 1
        if steps > self.max_steps:
            self.report()
            os._exit(OUT_OF_STEPS)
        count = self.counts[site] = self.counts.get(site, 0) + 1
        if self.mode == WATCHING:
            return
        if count == 1:
            os.write(2, b"\n@k%d\n" % site)
        if steps & (steps - 1) == 0:
            os.write(2, b"\n@s%d\n" % steps)

    def see(self, number: int, value: object) -> object:
        if not isinstance(value, (int, float)) or not -MAX_VALUE < value < MAX_VALUE:
            return value
        probe = self.probes.get(number) or self.probes.setdefault(number, [0, 0, MAX_VALUE])
        if number % 2:
            probe[0] = max(probe[0], abs(value))
        elif (first := self.firsts.pop(number, None)) is None:
            self.firsts[number] = value
        else:
            probe[1] = int(probe[1]) | (1 if first < value else 4 if first > value else 2)
            probe[2] = min(probe[2], abs(value - first))
        return value

    def report(self) -> None:
        if self.mode == WATCHING:
            lines = [b"\n@w%d %d" % entry for entry in self.counts.items()]
            lines += [b"\n@v%d %d %d %d" % (number, *map(int, probe)) for number, probe in self.probes.items()]
            os.write(2, b"".join(lines) + b"\n@t%d\n" % self.steps)


def limit_run(head: str) -> None:
    max_steps, microseconds, mode = map(int, head.split())
    if mode:
        watch = Watch(max_steps, mode)
        sys.modules["builtins"].__dict__.update(kaktus_at=watch.at, kaktus_see=watch.see)
        atexit.register(watch.report)
    signal = sys.modules["_signal"]
    signal.setitimer(signal.ITIMER_PROF, microseconds / 1e6)


def read_edit(script: str) -> "tuple[CodeType, str]":
    """Compiles the text that kaktus has sent in place of the program's own. A child would be slower at it."""
    head, text = os.pread(NOTE, os.fstat(NOTE).st_size, 0).decode().split("\n", 1)
    try:
        return compile(text, script, "exec"), head
    except (SyntaxError, ValueError):
        return compile("raise SystemExit(1)", script, "exec"), head


def run_once(code: CodeType, main: ModuleType) -> None:
    """Runs the program and ends as the interpreter would, without the cost of taking it apart."""
    os.close(REQUESTS)
    os.close(REPLIES)
    exit_code = 1
    try:
        result = exit_code_of(code, main)
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        if sys.stdout is not None and not getattr(sys.stdout, "closed", False):
            sys.stdout.flush()
        # Files that the program left open are flushed as they go.
        main.__dict__.clear()
        if not sys.__stdout__.closed:
            sys.__stdout__.flush()
        exit_code = result
    finally:
        os._exit(exit_code & 255)


def serve(script: str) -> None:
    with open(script, "rb") as file:
        source = file.read()
    code = compile(source, script, "exec")
    argument_count = len(sys.argv) - 2
    sys.path[0] = os.path.dirname(os.path.abspath(script))
    import_libraries(source)
    main = ModuleType("__main__")
    main.__file__ = os.path.abspath(script)
    main.__dict__["__builtins__"] = sys.modules["builtins"]
    server = sys.modules["__main__"]
    sys.modules.update({"kaktus_warm": server, "__main__": main})
    # The program runs under four frames of ours, which must not count against it.
    sys.setrecursionlimit(sys.getrecursionlimit() + 5)
    # A collection in a child would touch, and so copy, every page. PyPy cannot freeze, so it gets an empty nursery.
    getattr(gc, "freeze", gc.collect)()

    os.write(REPLIES, bytes(24))
    while request := os.read(REQUESTS, REQUEST_BYTES):
        sys.argv = [script, *map(os.fsdecode, request.split(b"\0", argument_count)[:argument_count])]
        if IS_SENT_EDITS:
            code, head = read_edit(script)
        child = os.fork()
        if child == 0:
            if IS_SENT_EDITS:
                limit_run(head)
            run_once(code, main)
        _, status, usage = os.wait4(child, 0)
        cpu = int((usage[0] + usage[1]) * 1e6)
        os.write(REPLIES, struct.pack("=qqq", status, cpu, usage[2]))


# Importing it now keeps wait4 from doing so between two runs.
__import__("resource")
__import__("_signal")
serve(sys.argv[1])
