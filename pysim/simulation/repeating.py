"""Turn a result's parameters into the values that a user would have written for that run."""

from contextlib import suppress

from pysim.compiling.model_cache import ModelCache
from pysim.errors import InputError
from pysim.model.plan import Plan
from pysim.scenario.documents import Layer
from pysim.scenario.recorded_values import what_differs, with_whole_vectors
from pysim.scenario.resolving import Resolution
from pysim.scenario.sources import ReadyFmu, Source
from pysim.simulation.variant_choice import choose_model, settle


def as_written(
    model_cache: ModelCache, source: Source | ReadyFmu, earlier: list[Layer], recorded: Layer
) -> list[Layer]:
    def resolved(layers: list[Layer]) -> Resolution:
        resolution = Resolution(source.name, earlier + layers, model_cache.outline)
        resolution.read_values()
        return resolution

    recorded, before = with_whole_vectors(recorded), resolved([])
    outline = Resolution(source.name, [*earlier, recorded], model_cache.outline).outline
    layers, undecided = what_differs(recorded, outline, before.values, {})
    if outline.dormant:
        # The optional parts that these values turn on have names of their own.
        settle(model_cache, source, resolution := resolved(layers), set())
        outline = resolution.outline
        layers, undecided = what_differs(recorded, outline, before.values, {})
    if undecided:
        worked_out = dict.fromkeys(undecided, float("nan"))
        with suppress(InputError):
            model, numbers, tables = choose_model(model_cache, source, resolved(layers))
            worked_out |= _starting_values(Plan(source.name, model, 1, 1, 1e-8, numbers, tables=tables))
        layers, _ = what_differs(recorded, outline, before.values, worked_out)
    return layers


def _starting_values(plan: Plan) -> dict[str, float]:
    """Ask the compiled model for the parameters that it works out with a function."""
    from pysim.running.stepping import Motion

    names = tuple(
        name
        for name, each in plan.model.variables.items()
        if each.role in ("parameter", "calculated") and each.type != "String"
    )
    motion = Motion(plan, names, "native", None)
    try:
        return dict(zip(names, motion.begin().tolist(), strict=True))
    finally:
        motion.close()
