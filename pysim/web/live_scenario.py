"""One scenario of the live page: the run and the controls that a request's values give.

It remembers nothing of earlier requests, so the page's address alone says what is on show.
"""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from pysim.errors import Error, InputError, suggestion
from pysim.model.outline import Outline
from pysim.model.plan import Plan
from pysim.results.evaluate import execute
from pysim.results.result import record_of
from pysim.scenario.names import settable, with_applicable
from pysim.scenario.resolving import Resolution
from pysim.scenario.settings import settings_of
from pysim.scenario.sources import ReadyFmu
from pysim.simulation.preparing import Scenario
from pysim.web.captions import Caption, describe
from pysim.web.controls import controls_of
from pysim.web.run_data import Shown, run_data
from pysim.web.typed_values import checked, is_plain
from pysim.web.workable_settings import workable

_RUN_SECONDS = 30

Values = dict[str, Any]


class LiveScenario:
    def __init__(self, scenario: Scenario, caption: Caption) -> None:
        self.scenario, self.caption = scenario, caption

    def run(self, given: Values, tell: Callable[[str], None] = lambda stage: None) -> dict[str, Any]:
        """Return the controls, and either the run or the error and the names that it refuses.

        `tell` hears of each stage as it starts.
        """
        tell("building")
        refusals: dict[str, str] = {}
        while True:
            kept = {name: value for name, value in given.items() if name not in refusals}
            try:
                values, plan, resolution = self._resolved(kept)
                break
            except InputError as error:
                # The reader needs the controls to mend a value, so they are made without it.
                if not kept:
                    raise
                refusals |= dict.fromkeys(_named(kept, error) or kept, str(error))
        settings = workable(settings_of(plan, resolution), plan, resolution.outline)

        def controls(used: Values) -> list[dict[str, Any]]:
            return controls_of(settings, used, plan, resolution.outline, self._own_values)

        try:
            if refusals:
                raise InputError("\n".join(dict.fromkeys(refusals.values())))
            tell("running")
            record = record_of(execute(plan, timeout=_RUN_SECONDS))
        except Error as error:
            refused = list(refusals) or _named(values, error)
            return {"error": str(error), "refused": refused, "controls": controls({})}
        run = run_data(Shown(record, describe(self.scenario, resolution)))
        return {"run": run | {"isChanged": bool(values)}, "controls": controls(record.parameters)}

    def toml(self, given: Values) -> str:
        return self.scenario.toml(self._resolved(given)[0])

    @cached_property
    def _own_values(self) -> Values:
        return self.scenario.read().values

    def _resolved(self, given: Values) -> tuple[Values, Plan, Resolution]:
        """Return the values that act, and their plan. The page keeps a Torsen's while it shows a Ramp."""
        values: Values = {}
        while True:
            # A class or an option brings parameters of its own.
            outline = with_applicable(self.scenario.outline, values)[0]
            new = [name for name in given if name not in values and is_plain(outline, name)]
            # Classes go first, so that each value is checked against the part that will take it.
            new = [name for name in new if name in outline.choices] or new
            values |= {name: checked(outline, name, given[name]) for name in new}
            if not new or len(values) == len(given):
                break
        for name in given.keys() - values.keys():
            if not self._may_be_of_another_class(outline, name):
                near = suggestion(name[:200], [each for each in settable(outline) if is_plain(outline, each)])
                raise InputError(f"{name:.200} is not a parameter that this page can set.{near}")
        (plan, resolution), acting, _ = with_applicable(self.scenario.resolve, values)
        return acting, plan, resolution

    def _may_be_of_another_class(self, outline: Outline, name: str) -> bool:
        source = self.scenario.source
        is_known = name in outline.parts or (
            name in outline.parameters and not outline.parameters[name].locked
        )
        return not (is_known or isinstance(source, ReadyFmu)) and all(map(source.mentions, name.split(".")))


def _named(values: Values, error: Error) -> list[str]:
    """Return the names that an error is about. A part's own message may give only their last words."""
    words = {word.rstrip(".") for word in re.findall(r"[^\s,:;=()\"]+", str(error))}
    last_words = {word.rpartition(".")[2] for word in words}
    in_full = [name for name in values if name in words]
    # "differential" is a name too, and a word of many a sentence.
    found = [name for name in in_full if "." in name]
    return (
        found or [name for name in values if "." in name and name.rpartition(".")[2] in last_words] or in_full
    )
