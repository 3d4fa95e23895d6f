"""Film the report's drawing of the open and the limited-slip launch, side by side, as a GIF."""

import io
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import pysim

SCENARIOS = ["ice-open", "ice-limited-slip"]
FRAMES, SIMULATED_STEP, FRAME_MILLISECONDS = 100, 0.025, 70
COLOURS = 96
ONLY_THE_DRAWINGS = """
  .pane :is(.readouts, .plots, .extras, .provenance, .verdict, .sentence, .key) { display: none }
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
        page.goto(f"{report.as_uri()}#show={SCENARIOS[0]}&beside={SCENARIOS[1]}")
        page.add_style_tag(content=ONLY_THE_DRAWINGS)
        page.locator(".apparatus .shell").nth(1).wait_for()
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


out = Path(sys.argv[1])
with tempfile.TemporaryDirectory() as folder:
    save(
        film(pysim.report(SCENARIOS, Path(folder, "report.html"), interval=SIMULATED_STEP, curves=False)), out
    )
print(f"Wrote {out} ({out.stat().st_size / 1e3:.0f} kB)")
