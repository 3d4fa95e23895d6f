"""pysim list"""

from pysim.cli import options
from pysim.cli.printing import print_json, print_table
from pysim.scenario.library import presets


def command(json: options.Json = False) -> None:
    """Show the presets, each with what to watch."""
    described = {name: preset.description for name, preset in presets().items()}
    if json:
        print_json(described)
    else:
        print_table(described.items())
