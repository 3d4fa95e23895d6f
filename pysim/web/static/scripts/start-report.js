// The report: every run is in the file.
import { showChecks } from "./check-table.js";
import { byId } from "./dom.js";
import { block } from "./packed-data.js";
import { Page } from "./page.js";
import { Run } from "./run.js";
import { showCharts } from "./steady-curves.js";

async function start() {
  const index = await block("index");
  const { scenarios } = index;
  const obtain = async (key) => {
    const place = scenarios.findIndex((scenario) => scenario.key === key);
    const { failure } = scenarios[place];
    return failure ? { error: failure } : { run: new Run(await block(`run-${place}`)) };
  };
  const page = new Page(index, obtain);
  byId("scenarios").hidden = byId("beside").parentElement.hidden = scenarios.length < 2;
  showChecks(await block("checks"));
  showCharts(await block("charts"));
  page.start();
}

start();
