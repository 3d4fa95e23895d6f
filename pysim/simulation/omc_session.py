"""An omc with a scenario loaded, for checking models and for OpenModelica's own simulator."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pysim.compiling import omc_messages
from pysim.compiling.omc_compiler import Compiler
from pysim.errors import InputError, RunError
from pysim.model.variant import CLASS_NAME
from pysim.scenario.sources import ReadyFmu
from pysim.simulation.preparing import Scenario, ScenarioName
from pysim.simulation.variant_choice import baked
from pysim.toolchain.session import Reply


@dataclass(frozen=True)
class Omc:
    _compiler: Compiler
    # The class that is the scenario with all its values.
    variant: str = CLASS_NAME

    @property
    def folder(self) -> Path:
        """omc's working folder, which goes when the session ends."""
        return self._compiler.session.folder

    def ask(self, expression: str, *, lasting: bool = False) -> Reply:
        """Evaluate a scripting call. Pass `lasting` if later calls depend on what it does."""
        return self._compiler.session.ask(expression, lasting=lasting)

    def simulate(self, class_name: str = CLASS_NAME) -> dict[str, float]:
        """Run a class for its own experiment in OpenModelica's simulator, and return the final values."""
        import csv

        reply = self.ask(f'simulate({class_name}, fileNamePrefix="own", outputFormat="csv", cflags="-O0")')
        if "finished successfully" not in reply.value:
            causes = omc_messages.errors(omc_messages.parse(reply.messages, {}))
            raise RunError(f"OpenModelica's simulator failed on {class_name}: {causes or reply.value}")
        with (self.folder / "own_res.csv").open(newline="") as file:
            names, *_, last = csv.reader(file)
        return {name: float(value) for name, value in zip(names, last, strict=True) if name}


@contextmanager
def omc_session(
    scenario: ScenarioName = "ice-open", parameters: Any = None, *, model: str | None = None
) -> Iterator[Omc]:
    """Yield an omc that has loaded the scenario's libraries. It ends with the block."""
    chosen = Scenario(scenario, parameters, model=model)
    if isinstance(chosen.source, ReadyFmu):
        raise InputError(f"{chosen.source.path} is compiled already, and has no Modelica text.")
    resolution = chosen.read()
    with Compiler(chosen.source) as compiler:
        compiler.define(baked(resolution), resolution.outline)
        yield Omc(compiler)
