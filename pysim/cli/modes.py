"""pysim modes"""

from typing import Annotated

from typer import Option

import pysim
from pysim.cli import options
from pysim.cli.printing import print_json, print_table


def command(
    scenario: options.Scenario,
    at: Annotated[str, Option(metavar="TIME", help="The instant of the run to look at.")] = "0",
    model: options.Model = None,
    parameters: options.ParameterFiles = None,
    assignments: options.Assignments = None,
    inputs: options.Inputs = None,
    tolerance: options.Tolerance = None,
    solver: options.Solver = "native",
    json: options.Json = False,
) -> None:
    """Print the modes of a scenario at one instant: frequency, damping ratio, and the parts that move."""
    table = pysim.modes(
        scenario,
        options.parameters(parameters, assignments),
        at=at,
        model=model,
        tolerance=tolerance,
        inputs=options.inputs(inputs),
        solver=solver,
    )
    if json:
        print_json({"modes": table.to_dict("records")})
    elif table.empty:
        print("It has no modes then: nothing in it vibrates, settles or runs away.")
    else:
        rows = (
            (f"{frequency:.4g} Hz", f"{damping:.3g}", _behaviour(damping), parts)
            for frequency, damping, parts in table.itertuples(index=False)
        )
        print_table([("frequency", "damping", "behaviour", "parts"), *rows])


def _behaviour(damping: float) -> str:
    if abs(damping) == 1:
        return "settles" if damping > 0 else "runs away"
    return "oscillates and grows" if damping < -1e-6 else "oscillates"
