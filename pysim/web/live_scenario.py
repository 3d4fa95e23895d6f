"""One scenario of the live page: which values a request may set, and the run that they give."""

import threading
from collections.abc import Callable
from typing import Any

from pysim.errors import InputError, suggestion
from pysim.results.evaluate import execute
from pysim.results.result import record_of
from pysim.scenario.names import with_applicable
from pysim.scenario.settings import Setting, settings_of
from pysim.simulation.preparing import Scenario
from pysim.web.controls import KINDS, controls_of
from pysim.web.labels import Caption, scale_of
from pysim.web.run_data import run_data

_RUN_SECONDS = 30

Values = dict[str, Any]


class LiveScenario:
    def __init__(self, scenario: Scenario, caption: Caption) -> None:
        self.scenario, self.caption = scenario, caption
        self._lock = threading.Lock()
        # Every setting that the page has been shown, as it first was. A request may name no other.
        self._offered: dict[str, Setting] = {}

    def run(self, given: Values, tell: Callable[[str], None] = lambda stage: None) -> dict[str, Any]:
        """Return the run and its controls. `tell` hears of each stage as it starts."""
        with self._lock:
            tell("building")
            values = self._accepted(given)
            plan, resolution = self.scenario.resolve(values)
            settings = self._offer(settings_of(plan, resolution), set(plan.inputs))
            first_values = {name: self._offered[name].value for name in settings}
        tell("running")
        record = record_of(execute(plan, timeout=_RUN_SECONDS))
        controls = controls_of(settings, record.parameters, first_values)
        return {"run": run_data(record, self._caption(values)), "controls": controls}

    def toml(self, given: Values) -> str:
        with self._lock:
            return self.scenario.toml(self._accepted(given))

    def _offer(self, settings: dict[str, Setting], tables: set[str]) -> dict[str, Setting]:
        usable = {
            name: each
            for name, each in settings.items()
            if each.kind in KINDS and not each.disabled and name not in tables
        }
        self._offered = usable | self._offered
        return usable

    def _explore(self, values: Values) -> None:
        plan, resolution = self.scenario.resolve(values)
        self._offer(settings_of(plan, resolution), set(plan.inputs))

    def _accepted(self, given: Values) -> Values:
        """Return the values that act. The page keeps a Torsen's values while it shows another type."""
        if not self._offered:
            self._explore({})
        known = {name: self._checked(name, value) for name, value in given.items() if name in self._offered}
        if len(known) < len(given):
            self._explore(self._acting(known))
        return self._acting({name: self._checked(name, value) for name, value in given.items()})

    def _acting(self, values: Values) -> Values:
        return with_applicable(self.scenario.read, values)[1]

    def _checked(self, name: str, value: Any) -> Any:
        """Only a number, a Boolean or one of the model's own choices gets past this."""
        setting = self._offered.get(name)
        if setting is None:
            near = suggestion(name[:200], self._offered)
            raise InputError(f"{name:.80} is not a parameter that this page can set.{near}")
        if setting.choices:
            if value not in setting.choices:
                raise InputError(f"{name} must be one of {', '.join(setting.choices)}, not {value!r:.60}.")
            return value
        if isinstance(setting.value, bool):
            if not isinstance(value, bool):
                raise InputError(f"{name} must be true or false, not {value!r:.60}.")
            return value
        if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e300:
            raise InputError(f"{name} must be a number, not {value!r:.60}.")
        unit = scale_of(setting.unit, setting.display_unit).unit
        return f"{value} {unit}" if unit else value

    def _caption(self, values: Values) -> Caption:
        changes = [f"{name} = {value}" for name, value in values.items()]
        if not changes:
            return self.caption
        return Caption(f"{self.scenario.name}, changed", f"With {', '.join(changes)}.")
