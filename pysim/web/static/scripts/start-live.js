// The live page: each change of a control runs the model again. The second pane is a scenario as it was started.

import { showChecks } from "./check-table.js";
import { Controls } from "./controls.js";
import { byId, html, watchSight } from "./dom.js";
import { showError, withProgress } from "./messages.js";
import { block } from "./packed-data.js";
import { Showing } from "./page.js";
import { post, simulate } from "./requests.js";
import { Run } from "./run.js";
import { showCharts } from "./steady-curves.js";

const KEPT = "The page still shows the last good result.";

class Live {
  /** The settings of the run on show, and those that the reader last asked for. */
  good = null;
  wanted = null;
  #isBusy = false;

  constructor(index) {
    this.showing = new Showing(index, (side, place) => (side ? this.#beside(place) : this.#ask(place, {})));
    this.controls = new Controls((name, value) => {
      const { scenario, values } = this.wanted ?? this.good;
      // The controls on show are not those of a scenario that is still being built.
      if (scenario === this.good.scenario) this.#ask(scenario, { ...values, [name]: value });
    });
    document.addEventListener("drawn", () => {
      showChecks(this.showing.runs.flatMap((run) => run?.checks ?? []));
    });
    byId("reset").addEventListener("click", () => this.#ask(this.showing.chosen[0], {}));
    byId("download").addEventListener("click", () => this.#download());
  }

  /** While a run is under way, only the newest request waits. */
  async #ask(scenario, values) {
    this.wanted = { scenario, values };
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.wanted) {
      const asked = this.wanted;
      await this.#run(asked);
      if (this.wanted === asked) this.wanted = null;
    }
    this.#isBusy = false;
  }

  async #run(asked) {
    const { scenario, values } = asked;
    const isNew = scenario !== this.good?.scenario;
    try {
      const { run, controls } = await withProgress("building", (tell) => simulate(scenario, values, tell));
      const isPlain = !Object.keys(values).length;
      this.good = asked;
      if (isNew || isPlain) this.controls.clear();
      this.controls.show(controls, this.wanted === asked);
      this.controls.blame([]);
      showError("");
      this.showing.show(0, new Run(run), isNew);
    } catch (error) {
      showError(error.message, this.good ? KEPT : "");
      if (!isNew) this.controls.blame(Object.keys(values).filter((name) => values[name] !== this.good.values[name]));
    }
  }

  async #beside(place) {
    try {
      const { run } = await withProgress("building", (tell) => simulate(place, {}, tell));
      if (this.showing.chosen[1] === place) this.showing.show(1, new Run(run), true);
    } catch (error) {
      showError(error.message);
    }
  }

  async #download() {
    if (!this.good) return;
    const { scenario, values } = this.good;
    try {
      const href = URL.createObjectURL(await (await post("scenario", { scenario, values })).blob());
      html("a", { href, download: `${this.showing.names[scenario]}-tuned.toml` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      showError(error.message);
    }
  }
}

/** The steady curves take several builds, so they wait until the reader reaches them. */
function fetchChartsOnSight() {
  let isAsked = false;
  watchSight(byId("charts"), async (isSeen) => {
    if (!isSeen || isAsked) return;
    isAsked = true;
    try {
      showCharts(await withProgress("charts", async () => (await post("charts")).json()));
    } catch (error) {
      showError(error.message);
    }
  });
}

async function start() {
  document.body.classList.add("live");
  const index = await block("index");
  byId("scenarios").hidden = index.scenarios.length < 2;
  await new Live(index).showing.start();
  fetchChartsOnSight();
}

start();
