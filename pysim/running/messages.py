"""Collect what an FMU says, so that nothing is printed and an error can quote it."""

import re
import weakref
from collections import deque
from ctypes import byref, cast
from functools import cache
from pathlib import Path
from typing import Any

from pysim.model.variant import CLASS_NAME
from pysim.running.shared_libraries import load_private_copy

# Lines that only say that something failed, after the line that says what.
_NOISE = re.compile(
    r"terminated by an assertion|^fmi2\w+: failed|Illegal model exchange call|simulation terminated"
    r"|assertion has been violated|Untreated assertion"
)
_SOURCE_LINE = re.compile(r"^[^\n]*?\.mo:\d+: ")


class Messages:
    """The last few warnings and errors of one instance."""

    def __init__(self) -> None:
        self.recent: deque[str] = deque(maxlen=8)

    def add(self, text: bytes | None) -> None:
        if text:
            self.recent.append(text.decode(errors="replace"))

    def cause(self) -> str:
        """Return the last message that says what went wrong, on one line."""
        # getInstanceName() starts with the class that was compiled, which the user has never seen.
        return self._last_cause().replace(f"{CLASS_NAME}.", "").removeprefix(f"{CLASS_NAME}: ")

    def _last_cause(self) -> str:
        for text in reversed(self.recent):
            # OpenModelica writes an assert as: heading, newline, (condition) --> "message".
            if quoted := re.search(r'--> "(.*)"', text, re.DOTALL):
                return " ".join(quoted[1].split())
            if not _NOISE.search(text):
                return " ".join(_SOURCE_LINE.sub("", text).split())
        return " ".join(self.recent[-1].split()) if self.recent else ""


_listeners: "weakref.WeakValueDictionary[int, Messages]" = weakref.WeakValueDictionary()


def callbacks_for(messages: Messages) -> Any:
    """Return the fmi2CallbackFunctions of an instance that logs to these messages."""
    from fmpy.fmi2 import fmi2CallbackFunctions

    _listeners[id(messages)] = messages
    callbacks = fmi2CallbackFunctions.from_buffer_copy(_shared_callbacks()[0])
    callbacks.componentEnvironment = id(messages)
    return callbacks


def _log(environment: int, _instance: bytes, status: int, _category: bytes, text: bytes) -> None:
    if status > 0 and (messages := _listeners.get(environment)):
        messages.add(text)


@cache
def _shared_callbacks() -> tuple[Any, ...]:
    import fmpy.logging
    from fmpy import fmi2

    callbacks = fmi2.fmi2CallbackFunctions()
    logger = callbacks.logger = fmi2.fmi2CallbackLoggerTYPE(_log)
    # The C library's own functions: through Python, every allocation would take the interpreter's lock.
    callbacks.allocateMemory = cast(fmpy.calloc, fmi2.fmi2CallbackAllocateMemoryTYPE)
    callbacks.freeMemory = cast(fmpy.free, fmi2.fmi2CallbackFreeMemoryTYPE)
    # FMPy's proxy formats variadic messages, but has room for one logger, which FMPy's other users need.
    proxy = load_private_copy(Path(fmpy.logging.logging._name))
    proxy.addLoggerProxy(byref(callbacks))
    return callbacks, logger, proxy
