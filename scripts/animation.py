"""Film the steered car on split grip as a GIF, with an open differential beside a locked one."""

import io
import shutil
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlencode

from PIL import Image
from playwright.sync_api import sync_playwright

import pysim

DIFFERENTIALS = {"Open differential": "Open", "Locked differential": "Locked"}
FRAMES, SIMULATED_STEP, FRAME_MILLISECONDS = 100, 0.04, 70
COLOURS = 96
ONLY_THE_DRAWINGS = """
  .pane :is(.readouts, .plots, .further-plots, .extras, .values, .provenance) { display: none }
  .pane :is(.verdict, .sentence, .cautions, .key, .segments) { display: none }
  .pane .layout { grid-template-columns: 1fr }
  .transport { position: static }
  #panes { padding: 6px; background: var(--page) }
"""
SEEK = """(time) => {
  const scrubber = document.getElementById("scrubber");
  scrubber.value = time;
  scrubber.dispatchEvent(new Event("input"));
}"""


def film(report: Path) -> list[Image.Image]:
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if chromium is None:
        sys.exit("The animation is filmed in Chromium, which is not on PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 900, "height": 900}, reduced_motion="reduce")
        keys = dict(zip(("show", "beside"), DIFFERENTIALS, strict=True))
        page.goto(f"{report.as_uri()}#{urlencode(keys)}&ghost=off")
        page.add_style_tag(content=ONLY_THE_DRAWINGS)
        page.locator(".pane[data-status=ready]").nth(1).wait_for()
        frames = []
        for frame in range(FRAMES):
            page.evaluate(SEEK, frame * SIMULATED_STEP)
            frames.append(Image.open(io.BytesIO(page.locator("#panes").screenshot())).convert("RGB"))
        return frames


def save(frames: list[Image.Image], path: Path) -> None:
    """With one palette and no dither, only what moves is stored again."""
    width, height = frames[0].size
    sample = Image.new("RGB", (width, 2 * height))
    for place, frame in enumerate((frames[FRAMES // 5], frames[-1])):
        sample.paste(frame, (0, place * height))
    palette = sample.quantize(COLOURS, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    path.parent.mkdir(parents=True, exist_ok=True)
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MILLISECONDS, loop=0, optimize=True)


def scenario_file(folder: str, title: str, differential: str) -> Path:
    """The page takes a run's title from its file's name."""
    path = Path(folder, f"{title}.toml")
    path.write_text(
        f'preset = "split-launch"\n[classes]\ndifferential = "{differential}"\n', encoding="utf-8"
    )
    return path


out = Path(sys.argv[1])
with tempfile.TemporaryDirectory() as folder:
    files = [scenario_file(folder, *each) for each in DIFFERENTIALS.items()]
    report = pysim.report(files, Path(folder, "report.html"), interval=SIMULATED_STEP, curves=False)
    save(film(report), out)
print(f"Wrote {out} ({out.stat().st_size / 1e3:.0f} kB)")
