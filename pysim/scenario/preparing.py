"""From a scenario and the user's values to a plan that is checked and ready to run."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pysim import limits
from pysim.compiling.expressions import Unknown
from pysim.compiling.model import CompiledModel
from pysim.compiling.outline import Outline, holders
from pysim.compiling.plan import Plan, Signal
from pysim.compiling.shaping import scalars, shaped, stuck_in
from pysim.compiling.structure import Structure
from pysim.compiling.workshop import Workshop
from pysim.errors import InputError
from pysim.notices import announce
from pysim.scenario.documents import Layer, ScenarioFile, layers_of, read_scenario
from pysim.scenario.names import targets
from pysim.scenario.resolving import Resolution
from pysim.scenario.signals import read_inputs, read_outputs
from pysim.scenario.sources import ReadyFmu, locate, resolved
from pysim.scenario.timing import Timing
from pysim.scenario.values import in_range

if TYPE_CHECKING:
    from pysim.scenario.settings import Setting

ScenarioName = str | os.PathLike[str]
Values = Mapping[str, Any] | None


def prepare(
    scenario: ScenarioName,
    parameters: Any = None,
    *,
    model: str | None = None,
    stop_time: Any = None,
    interval: Any = None,
    tolerance: Any = None,
    outputs: Any = None,
    inputs: Any = None,
) -> Plan:
    """Check everything, compile what is not in the cache, and return the plan."""
    times = {"stop_time": stop_time, "interval": interval, "tolerance": tolerance}
    return Scenario(scenario, parameters, model=model, outputs=outputs, inputs=inputs, **times).plan()


def build(scenario: ScenarioName, parameters: Any = None, *, model: str | None = None) -> Path:
    """Return the cached model-exchange FMU of a scenario, with the given values as its start values."""
    return Scenario(scenario, parameters, model=model).fmu()


class Scenario:
    """A scenario whose Modelica and TOML files have been read, from which many plans can be made."""

    def __init__(
        self,
        scenario: ScenarioName,
        parameters: Any = None,
        *,
        model: str | None = None,
        stop_time: Any = None,
        interval: Any = None,
        tolerance: Any = None,
        outputs: Any = None,
        inputs: Any = None,
    ) -> None:
        if not isinstance(scenario, str | os.PathLike):
            raise InputError(
                f'A scenario is the name of a preset, such as "ice-open", or a file, not {scenario!r:.60}.'
            )
        self.file: ScenarioFile | None = None
        self._layers: list[Layer] = []
        self._inputs: list[tuple[Any, Layer]] = []
        self.timing = Timing()
        if os.fspath(scenario).lower().endswith(".toml"):
            file = self.file = read_scenario(resolved(scenario))
            origin = file.layers[-1]
            with _blaming(origin):
                self.source = locate(file.subject, model or file.class_name, file.path.parent)
                self.timing = self.timing.updated(file.settings)
            self._layers += file.layers
            self._inputs += [(file.inputs, origin)] * (file.inputs is not None)
            outputs = file.settings.get("outputs") if outputs is None else outputs
        else:
            self.source = locate(scenario, model)
        self.name = self.file.path.stem if self.file else self.source.name
        self.timing = self.timing.updated(
            {"stop_time": stop_time, "interval": interval, "tolerance": tolerance}
        )
        self._layers += layers_of(parameters)
        self._inputs += [(inputs, Layer([]))] * (inputs is not None)
        self.outputs = list(outputs) if isinstance(outputs, Iterator) else outputs
        self._signals: dict[CompiledModel, dict[str, tuple[Signal, Layer]]] = {}

    def plan(self, values: Values = None) -> Plan:
        """Return the plan, with these values on top of the scenario's own."""
        return self.resolve(values)[0]

    def applies(self, name: str, values: Values = None) -> bool:
        """Say whether the classes that these values choose have such a name."""
        with self._workshop() as workshop:
            return bool(targets(self._resolution(workshop, values).outline, name))

    def outline(self, values: Values = None) -> Outline:
        """Return what the model declares, with the classes that these values choose."""
        with self._workshop() as workshop:
            return self._resolution(workshop, values).outline

    def settings(self, values: Values = None) -> dict[str, "Setting"]:
        """Describe everything that can be set."""
        from pysim.scenario.settings import settings_of

        return settings_of(*self.resolve(values))

    def toml(self, values: Values = None, *, commented: bool = False) -> str:
        """Return a scenario file. With `commented`, it also lists every other setting, as a comment."""
        from pysim.scenario.writing import scenario_text

        return scenario_text(self, *self.resolve(values), commented=commented)

    def fmu(self) -> Path:
        plan, resolution = self.resolve(None)
        if not plan.values:
            return plan.model.fmu
        if isinstance(self.source, ReadyFmu) or any(
            plan.model.variables[name].role == "input" for name in plan.values
        ):
            raise InputError(
                f"{next(iter(plan.values))} cannot be compiled in. Use export to give an FMU start values."
            )
        with Workshop(self.source) as workshop:
            return workshop.model(baked(resolution), resolution.outline).fmu

    def read(self, values: Values = None) -> Resolution:
        """Check the names and convert the values, which takes no C compiler."""
        with self._workshop() as workshop:
            return self._read(workshop, values)

    def resolve(self, values: Values) -> tuple[Plan, Resolution]:
        with self._workshop() as workshop:
            resolution = self._read(workshop, values)
            stop_time, interval, tolerance = self.timing.filled(resolution.outline.experiment, self.name)
            model, numbers = self._compile(workshop, resolution)
        skipped = resolution.skipped(self._is_known_word)
        _check_followers(model, resolution)
        outputs = None if self.outputs is None else _outputs(_hashable(self.outputs), model, self.name)
        limits.check_result_size(stop_time / interval + 2, _width(model) if outputs is None else len(outputs))
        if skipped:
            _report(self.name, tuple(skipped))
        choices = {name: short for name, short in resolution.outline.choices.items() if name in model.classes}
        inputs = self._read_inputs(model, numbers, resolution) if self._inputs else {}
        plan = Plan(
            self.name, model, stop_time, interval, tolerance, numbers, inputs, outputs, choices, skipped
        )
        return plan, resolution

    def _workshop(self) -> Any:
        if isinstance(self.source, ReadyFmu):
            from pysim.compiling.ready import ReadyWorkshop

            return ReadyWorkshop(self.source.path)
        return Workshop(self.source)

    def _resolution(self, workshop: Workshop, values: Values) -> Resolution:
        return Resolution(self.name, self._layers + layers_of(values), workshop.outline)

    def _read(self, workshop: Workshop, values: Values) -> Resolution:
        resolution = self._resolution(workshop, values)
        resolution.read_values()
        resolution.skipped(self._is_known_word)
        return resolution

    def _is_known_word(self, word: str) -> bool:
        return isinstance(self.source, ReadyFmu) or self.source.mentions(word)

    def _compile(self, workshop: Workshop, resolution: Resolution) -> tuple[CompiledModel, dict[str, float]]:
        """Return the model, and the values to set in it. Every other value is compiled in."""
        outline, values = resolution.outline, resolution.values
        frozen = {name for name in values if outline.parameters[name].structural}
        while True:
            model = workshop.model(shaped(resolution.structure, outline, values, frozen), outline)
            if absent := _absent(model, outline):
                for name in [*values, *outline.choices]:
                    if part := next((holder for holder in holders(name) if holder in absent), None):
                        resolution.withdraw(
                            name, f"{name} has no effect, since {self.name} has no {part} as it is set."
                        )
            numbers = {}
            stuck = stuck_in(model, values)
            for name, value in values.items():
                request = resolution.origins[name]
                for element, number in scalars(name, value):
                    if variable := model.variables.get(element):
                        try:
                            number = in_range(variable, number, request.value)
                        except InputError as error:
                            raise request.layer.blame(error) from None
                        if name not in stuck:
                            numbers[element] = float(number)
            if stuck <= frozen:
                return model, numbers
            frozen |= stuck

    def _read_inputs(
        self, model: CompiledModel, numbers: dict[str, float], resolution: Resolution
    ) -> dict[str, Signal]:
        if model not in self._signals:
            found = {}
            for given, origin in self._inputs:
                with _blaming(origin):
                    signals = read_inputs(given, model, self.name, origin.folder)
                found.update({name: (signal, origin) for name, signal in signals.items()})
            self._signals[model] = found
        inputs = {}
        for name, (signal, origin) in self._signals[model].items():
            if name not in numbers:
                inputs[name] = signal
            elif (setter := resolution.origins[name.partition("[")[0]].layer).file == origin.file:
                raise origin.blame(InputError(f"{name} is given both as a value and as an input. Keep one."))
            elif setter.file:
                del numbers[name]
                inputs[name] = signal
        return inputs


def baked(resolution: Resolution) -> Structure:
    """Return the structure with every value written into the Modelica text."""
    return shaped(resolution.structure, resolution.outline, resolution.values, set(resolution.values))


def _check_followers(model: CompiledModel, resolution: Resolution) -> None:
    """Refuse a value that takes a parameter which is bound to it out of its own range."""
    outline, values = resolution.outline, resolution.values
    for name in values:
        for follower in _limited_followers(model, outline).get(name, ()):
            try:
                with suppress(Unknown):
                    in_range(model.variables[follower], outline.value_of(follower, values))
            except InputError as error:
                reason = str(error).partition(" For ")[0]
                raise InputError(f"{reason} It follows from {name} = {values[name]}.") from None


@lru_cache(maxsize=256)
def _limited_followers(model: CompiledModel, outline: Outline) -> dict[str, list[str]]:
    followers: dict[str, list[str]] = {}
    for name in outline.parameters.keys() & model.variables.keys():
        variable = model.variables[name]
        if variable.type == "Real" and (variable.minimum, variable.maximum) != (None, None):
            for source in outline.sources_of(name) - {name}:
                followers.setdefault(source, []).append(name)
    return followers


@contextmanager
def _blaming(layer: Layer) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise layer.blame(error) from None


def _hashable(outputs: Any) -> tuple[Any, ...]:
    names = tuple(outputs) if hasattr(outputs, "__iter__") and not isinstance(outputs, str) else (outputs,)
    for name in names:
        if not isinstance(name, str):
            raise InputError(f"An output is named by text such as body.speed, not by {name!r:.60}.")
    return names


_outputs: Callable[[Any, CompiledModel, str], tuple[str, ...]] = lru_cache(maxsize=256)(read_outputs)


@lru_cache(maxsize=256)
def _width(model: CompiledModel) -> int:
    return sum(each.role == "variable" and name not in model.hidden for name, each in model.variables.items())


@lru_cache(maxsize=256)
def _absent(model: CompiledModel, outline: Outline) -> frozenset[str]:
    """Return the conditional components that this structure leaves out."""
    if not outline.conditional:
        return frozenset()
    present = {holder.partition("[")[0] for name in model.variables for holder in holders(name)}
    return frozenset(name for name in outline.conditional if name.partition("[")[0] not in present)


@lru_cache(maxsize=256)
def _report(scenario: str, names: tuple[str, ...]) -> None:
    """Cached, so that a loop over runs says it once."""
    announce(
        f"Skipped, since {scenario} has no use for {'them' if len(names) > 1 else 'it'}: {', '.join(names)}."
    )
