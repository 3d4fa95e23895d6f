"""Serve the live page on this machine alone."""

import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

from pysim.errors import Error, InputError
from pysim.toolchain import in_parallel
from pysim.web.captions import describe, preset_caption
from pysim.web.live_scenario import LiveScenario
from pysim.web.questions import page_order
from pysim.web.scenario_list import listed, opened

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8050


def serve(
    scenarios: Any = None,
    parameters: Any = None,
    *,
    model: str | None = None,
    stop_time: float | str | None = None,
    interval: float | str | None = None,
    tolerance: float | str | None = None,
    inputs: Any = None,
    port: int | None = None,
    browser: bool = True,
) -> None:
    """Show the report's page with controls that run the model again, until Ctrl-C.

    Args:
        scenarios: A scenario, a list of them, or None for every preset. The page can reach no other.
        parameters, model, stop_time, interval, tolerance, inputs: As for `simulate`, for each scenario.
        port: 8050 if that is free, unless given. With 0, any free port.
        browser: Open the page.
    """
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise Error('The live page needs FastAPI and Uvicorn: pip install "drivetrain-pysim[serve]"')
    options = {"model": model, "stop_time": stop_time, "interval": interval, "tolerance": tolerance}
    subjects = [opened(each, parameters, inputs=inputs, **options) for each in listed(scenarios)]
    subjects = [subjects[place] for place in page_order([each.name for each in subjects])]
    has_values = any(parameters) if isinstance(parameters, list) else parameters is not None

    def ready(subject: Any) -> LiveScenario:
        # An unchanged preset can hold no mistake, so it waits for the compiler until it is chosen.
        if getattr(subject.source, "is_preset", False) and not subject.file and not has_values:
            return LiveScenario(subject, preset_caption(subject.name))
        return LiveScenario(subject, describe(subject, subject.read()))

    with _listener(port) as listener:
        _run(in_parallel(ready, subjects), listener, browser)


def _listener(port: int | None) -> socket.socket:
    if port is not None and (type(port) is not int or not 0 <= port <= 65535):
        raise InputError(f"A port is a whole number from 0 to 65535, not {port!r:.40}.")
    try:
        listener = socket.create_server((_LOOPBACK, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listener(0)
        cause = os.strerror(error.errno or 0)
        raise InputError(f"Cannot listen on port {port}: {cause}. Choose another, or 0 for any.") from None
    # Without this, each answer's last piece waits 40 ms for the browser to acknowledge the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _run(scenarios: list[LiveScenario], listener: socket.socket, browser: bool) -> None:
    import uvicorn

    from pysim.web.background import Background
    from pysim.web.routes import application

    port = listener.getsockname()[1]
    background = Background()
    app = application(scenarios, port, background)
    settings = uvicorn.Config(app, log_level="warning", lifespan="off", ws="none")
    server, ended = uvicorn.Server(settings), threading.Event()

    def work() -> None:
        try:
            server.run([listener])
        finally:
            ended.set()

    # A notebook's thread already has an event loop.
    threading.Thread(target=work, daemon=True).start()
    address = f"http://{_LOOPBACK}:{port}/"
    try:
        print(f"The live page is at {address} (Ctrl-C ends it)", flush=True)
        # With no display, the browser that opens is one that takes over the terminal.
        if browser and (sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()):
            with suppress(webbrowser.Error):
                webbrowser.open(address)
        ended.wait()
    except KeyboardInterrupt:
        server.should_exit = True
        background.end()
        ended.wait()
