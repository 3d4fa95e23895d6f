// The report: every run is in the file.

import { showChecks } from "./check-table.js";
import { byId } from "./dom.js";
import { block } from "./packed-data.js";
import { Showing } from "./page.js";
import { Run } from "./run.js";
import { showCharts } from "./steady-curves.js";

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
