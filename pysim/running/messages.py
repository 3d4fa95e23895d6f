"""Collect what an FMU says, so that nothing is printed and an error can quote it."""

import weakref
from collections import deque
from ctypes import byref, cast
from functools import cache
from pathlib import Path
from typing import Any

from pysim.compiling.omc_internals.runtime_messages import last_cause
from pysim.model.variant import CLASS_NAME
from pysim.running.shared_libraries import load_private_copy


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
        return last_cause(self.recent).replace(f"{CLASS_NAME}.", "").removeprefix(f"{CLASS_NAME}: ")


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
