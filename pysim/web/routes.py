"""The live page's web application."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from functools import cache
from typing import Any

from fastapi import FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response, StreamingResponse
from pydantic import BaseModel, ConfigDict, Field

from pysim.errors import Error, InputError
from pysim.web.column_packing import as_json
from pysim.web.live_scenario import LiveScenario
from pysim.web.origin_guard import Guard
from pysim.web.page import page_text
from pysim.web.run_data import chart_data
from pysim.web.steady_curves import steady_charts, uses_library


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    # The place in the list that the server was started with, so that no request holds a path.
    scenario: int = Field(ge=0)
    values: dict[str, Any] = Field(default_factory=dict, max_length=500)


def application(scenarios: Sequence[LiveScenario], port: int) -> FastAPI:
    app = FastAPI(openapi_url=None, docs_url=None, redoc_url=None)
    app.add_middleware(Guard, port=port)
    page = page_text([(each.scenario.name, each.caption) for each in scenarios], {}, live=True)

    def chosen(settings: Settings) -> LiveScenario:
        if settings.scenario >= len(scenarios):
            raise InputError(f"There is no scenario {settings.scenario}: this server has {len(scenarios)}.")
        return scenarios[settings.scenario]

    @app.exception_handler(Error)
    def refuse(request: Request, error: Error) -> Response:
        return JSONResponse({"error": str(error)}, 422)

    @app.exception_handler(RequestValidationError)
    def refuse_form(request: Request, error: RequestValidationError) -> Response:
        return JSONResponse(
            {"error": 'A request has the form {"scenario": 0, "values": {NAME: VALUE}}.'}, 422
        )

    @app.get("/")
    def show() -> Response:
        return HTMLResponse(page, headers={"X-Frame-Options": "DENY", "Cache-Control": "no-store"})

    @app.post("/run")
    async def run(settings: Settings) -> Response:
        return StreamingResponse(_lines(chosen(settings), settings.values), media_type="application/x-ndjson")

    @app.post("/scenario")
    def scenario_file(settings: Settings) -> Response:
        return PlainTextResponse(chosen(settings).toml(settings.values), media_type="application/toml")

    @cache
    def chart_list() -> list[dict[str, Any]]:
        is_wanted = uses_library(each.scenario for each in scenarios)
        return [chart_data(chart) for chart in steady_charts()] if is_wanted else []

    @app.post("/charts")
    def charts() -> Response:
        return JSONResponse(chart_list())

    return app


async def _lines(scenario: LiveScenario, values: dict[str, Any]) -> AsyncIterator[str]:
    """Yield a line of JSON for each stage, and then one with the run or the error."""
    loop = asyncio.get_running_loop()
    stages: asyncio.Queue[str | None] = asyncio.Queue()

    def tell(stage: str | None) -> None:
        loop.call_soon_threadsafe(stages.put_nowait, stage)

    def work() -> str:
        try:
            return as_json(scenario.run(values, tell))
        except Error as error:
            return as_json({"error": str(error)})
        finally:
            tell(None)

    outcome = asyncio.ensure_future(run_in_threadpool(work))
    while stage := await stages.get():
        yield as_json({"stage": stage}) + "\n"
    yield await outcome + "\n"
