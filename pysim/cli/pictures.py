"""The --plot and --report options: a figure or a web page in a file."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

from pysim.errors import InputError
from pysim.files import check_writable, write_whole

SUFFIXES = (".png", ".svg", ".pdf")

Plot = Annotated[Path | None, Option("--plot", metavar="FILE", help="Draw a figure: .png, .svg or .pdf.")]
Page = Annotated[
    Path | None, Option("--report", metavar="FILE.html", help="Write a web page that plays it back.")
]


def prepare_picture(path: Path) -> None:
    """Refuse a bad path before the runs, and choose a backend that needs no display."""
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"Cannot tell the format of {path}. End its name in .png, .svg or .pdf.")
    check_writable(path)
    import matplotlib

    matplotlib.use("agg")


def save_picture(axes: Any, path: Path) -> None:
    import matplotlib.pyplot as plt

    from pysim.plots.style import house_style

    figure = (axes[0] if isinstance(axes, list) else axes).figure
    with house_style(), write_whole(path) as draft:
        figure.savefig(draft)
    plt.close(figure)


def prepare_page(path: Path) -> None:
    from pysim.web.report import check_page_path

    check_page_path(path)


def save_page(study: Any, path: Path) -> None:
    from pysim.web.report import report

    report(study, path)
