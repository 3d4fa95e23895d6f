"""Work-arounds for OpenModelica's FMU runtime, made through the globals that its binaries export."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from ctypes import (
    CDLL,
    CFUNCTYPE,
    Structure,
    byref,
    c_char_p,
    c_int,
    c_size_t,
    c_uint,
    c_void_p,
    cast,
    create_string_buffer,
)
from functools import cache
from typing import Any

from pysim.toolchain.versions import is_tested

EVENT_ITERATIONS = 200
_INFORMATION = 1  # OMC_LOG_TYPE_INFO


class _SourcePosition(Structure):
    _fields_ = (("file", c_char_p), ("lines_and_columns", c_int * 5))


_MessageFunction = CFUNCTYPE(None, c_int, c_int, _SourcePosition, c_int, c_char_p)
_TerminateFunction = CFUNCTYPE(None)


def is_openmodelica(tool: str) -> bool:
    """Take an FMU's generationTool."""
    return tool.startswith("OpenModelica")


def needs_completed_step(tool: str, states: Iterable[str]) -> bool:
    """Unless it chooses its states as it goes, that call only repeats what reading a variable has done."""
    return not is_tested(tool) or any(name.startswith("$STATESET") for name in states)


class Runtime:
    """The runtime inside one loaded binary. A global that is missing is left alone."""

    def __init__(
        self, library: CDLL, tool: str, on_message: Callable[[bytes | None], None], terminated: c_int
    ) -> None:
        def log(kind: int, _stream: int, _position: Any, _indent: int, text: bytes | None) -> None:
            if kind != _INFORMATION:
                on_message(text)

        def terminate() -> None:
            terminated.value = 1

        self._library = library
        # By default these print with printf, whatever logger the importer gave.
        self._hooks = {"omc_terminate": _TerminateFunction(terminate)}
        if is_tested(tool):
            # The only hook that reads its arguments, which another version may lay out otherwise.
            self._hooks["messageFunction"] = _MessageFunction(log)
        for name, hook in self._hooks.items():
            with suppress(ValueError):
                c_void_p.in_dll(library, name).value = cast(hook, c_void_p).value
        # Its own limit of 20 is too few when several friction parts break away one after another.
        self.limit_event_iterations(EVENT_ITERATIONS)

    def limit_event_iterations(self, limit: int) -> None:
        with suppress(ValueError):
            c_int.in_dll(self._library, "maxEventIterations").value = limit

    def save_state(self, component: int) -> bytes | None:
        """Call instance_state.c. Return None if the binary lacks it, or the model has clocks."""
        save = getattr(self._library, "pysim_save_state", None)
        if save is None:
            return None
        save.argtypes, save.restype = (c_void_p, c_void_p, c_size_t), c_size_t
        block = create_string_buffer(save(component, None, 0))
        return block.raw if save(component, block, len(block)) else None

    def load_state(self, component: int, saved: bytes) -> int:
        """Texts stay as they are, since another instance may have saved this."""
        return int(self._library.pysim_load_state(c_void_p(component), saved, False))

    @contextmanager
    def instantiating(self) -> Iterator[None]:
        """Make the instance usable from any thread.

        It binds its thread data on each call only if it found a parent's data when it was made.
        Otherwise it binds it once, and a failed assert on another thread crashes.
        """
        key = self._thread_key()
        if key is None or _libc().pthread_key_create(byref(key), None):
            yield
            return
        parent_key = c_uint(key.value)
        _libc().pthread_setspecific(parent_key, byref(key))
        try:
            yield
        finally:
            if key.value != parent_key.value:
                _libc().pthread_key_delete(parent_key)

    def release(self) -> None:
        """Give back the thread key that fmi2FreeInstance keeps. A process has only 1,024."""
        if (key := self._thread_key()) is not None:
            _libc().pthread_key_delete(key)

    def _thread_key(self) -> c_uint | None:
        try:
            return c_uint.in_dll(self._library, "mmc_thread_data_key")
        except ValueError:
            return None


@cache
def _libc() -> CDLL:
    return CDLL(None)
