// The report: every run is in the file.
import { block } from "./blocks.js";
import { showCharts } from "./charts.js";
import { showChecks } from "./checks.js";
import { byId } from "./dom.js";
import { Run } from "./run.js";
import { Showing } from "./showing.js";

async function start() {
  const index = await block("index");
  const showing = new Showing(index, async (side, place) => {
    const run = new Run(await block(`run-${place}`));
    if (showing.chosen[side] === place) showing.show(side, run, true);
  });
  byId("scenarios").hidden = byId("beside").parentElement.hidden = index.scenarios.length < 2;
  showChecks(await block("checks"));
  showCharts(await block("charts"));
  await showing.start();
}

start();
