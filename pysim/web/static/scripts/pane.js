// One run on show: its drawing, readouts, plots and events.

import { byId, html, set, write } from "./dom.js";
import { drivelineView } from "./driveline-view.js";
import { counted } from "./format.js";
import { GearView } from "./gear-view.js";
import { Plot } from "./plot.js";
import { readouts } from "./readouts.js";
import { listEvents, listSummary, provenance } from "./run-lists.js";

export class Pane {
  run = null;
  #plots = [];
  #view = "2d";
  #row = -1;

  constructor(player) {
    this.player = player;
    this.root = byId("pane").content.firstElementChild.cloneNode(true);
    byId("panes").append(this.root);
    this.inside = new GearView(this.#find(".inside"));
    this.free = new Plot(this.#find(".free"), player);
    this.#find(".variable").addEventListener("change", () => {
      this.#plotVariable();
      this.free.renew();
      this.draw();
    });
    this.#find(".which").addEventListener("change", () => {
      this.#chooseDifferential();
      this.draw();
    });
  }

  #find(selector) {
    return this.root.querySelector(selector);
  }

  /** `peers` are all the runs on show, which share their scales. */
  show(run, peers) {
    this.run = run;
    this.root.hidden = !run;
    if (!run) return;
    const failed = run.checks.filter((check) => !check[4]).length;
    const verdict = failed ? `${counted(failed, "check")} failed` : `${counted(run.checks.length, "check")} passed`;
    write(this.#find("h3"), run.title);
    write(this.#find(".sentence"), run.sentence);
    write(this.#find(".name"), run.title === run.name ? "" : run.name);
    write(this.#find(".verdict"), verdict);
    write(this.#find(".provenance"), provenance(run));
    set(this.#find(".verdict"), { "data-passed": String(!failed), hidden: !run.checks.length });
    set(this.root, { "data-name": run.name });

    this.drawCar = run.car && drivelineView(this.#find(".apparatus"), run, peers);
    const differentials = run.differentials.map(({ part, label }) => [part, label]);
    offer(this.#find(".which"), differentials, run.car?.centre);
    this.#find(".which").hidden = differentials.length < 2;
    this.#chooseDifferential();
    this.setView(this.#view);

    while (this.#plots.length < run.plots.length) {
      this.#plots.push(new Plot(this.#find(".plots").appendChild(html("figure")), this.player));
    }
    for (const [place, plot] of this.#plots.entries()) plot.show(run, run.plots[place], peers);
    const variables = run.variables.map((name) => [name, name]);
    offer(this.#find(".variable"), variables, run.has("body.thrust") ? "body.thrust" : null);
    this.#plotVariable();
    listEvents(this.#find(".events"), run, this.player);
    listSummary(this.#find(".summary"), run);
  }

  #chooseDifferential() {
    const { run } = this;
    this.differential = run.differentials.find(({ part }) => part === this.#find(".which").value);
    this.showRow = readouts(this.#find(".numbers"), run, this.differential);
    this.#find(".readouts").hidden = !this.#find(".numbers").firstChild;
    this.#row = -1;
    if (this.differential) this.inside.show(run, this.differential);
  }

  #plotVariable() {
    const column = this.#find(".variable").value;
    const lines = [{ label: column, column, colour: "green", style: "solid" }];
    this.free.show(this.run, column ? { title: "Any variable", lines } : null, []);
  }

  setView(view) {
    this.#view = view;
    if (!this.run) return;
    const shown = this.drawCar && view === "2d" ? "2d" : this.differential ? "3d" : "none";
    set(this.root, { "data-view": shown });
  }

  draw() {
    const { run, player } = this;
    if (!run) return;
    const moment = run.at(Math.min(player.time, run.end), player.lapse);
    if (this.root.dataset.view === "2d") this.drawCar(moment);
    if (this.root.dataset.view === "3d") this.inside.draw(moment);
    for (const plot of [...this.#plots, this.free]) plot.point(moment.row);
    if (moment.row !== this.#row) {
      this.#row = moment.row;
      this.showRow(moment.row);
    }
    const time = `${run.times[moment.row].toFixed(run.timeDecimals)} s`;
    write(this.#find(".moment"), player.time > run.end ? `Ended at ${time}` : `At ${time}`);
  }
}

/** Fills a list, and keeps its choice if that is still there. */
function offer(select, options, usual) {
  const before = select.value;
  if (String(options.map(([value]) => value)) === String([...select.options].map(({ value }) => value))) return;
  select.replaceChildren(...options.map(([value, label]) => html("option", { value }, label)));
  select.value = options.some(([value]) => value === before) ? before : (usual ?? options[0]?.[0]);
}
