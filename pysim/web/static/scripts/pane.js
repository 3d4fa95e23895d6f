// One run on show: its drawing, readouts, plots and lists.
import { verdict } from "./check-table.js";
import { byId, clamp, html, set, write } from "./dom.js";
import { drivelineView } from "./driveline-view.js";
import { GearView } from "./gear-view.js";
import { planetaryView } from "./planetary-view.js";
import { Plot } from "./plot.js";
import { readouts } from "./readouts.js";
import { ghostsOf, roadView } from "./road-view.js";
import { member } from "./run.js";
import { listCautions, listEvents, listSummary, listTables, listValues, provenance } from "./run-lists.js";
import { timeGained } from "./time-gained.js";

// These stand beside the drawing, and any others below it.
const LEADING_PLOTS = 3;

export class Pane {
  run = null;
  /** The views that its run has, the best first. */
  views = [];
  #peers = [];
  #plots = [];
  #row = -1;
  #zoom = 1;

  constructor(player, state, retry) {
    Object.assign(this, { player, state });
    this.root = byId("pane").content.firstElementChild.cloneNode(true);
    byId("panes").append(this.root);
    this.gears = new GearView(this.#find(".inside"));
    this.free = new Plot(this.#find(".free"), player);
    this.#find(".variable").addEventListener("change", () => {
      this.#plotVariable();
      this.free.renew();
      this.draw();
    });
    this.#find(".which").addEventListener("change", ({ target }) => state.choose({ differential: target.value }));
    this.#find(".ghostly input").addEventListener("change", ({ target }) => {
      state.choose({ ghost: target.checked ? null : "off" });
    });
    for (const button of this.#find(".outside .segments").children) {
      button.addEventListener("click", () => {
        this.#zoom = clamp(this.#zoom * Number(button.value), 1 / 16, 2);
        this.draw();
      });
    }
    this.#find(".absent button").addEventListener("click", retry);
    this.#find(".values").addEventListener("toggle", () => listValues(this.#find(".values"), this.run));
  }

  #find(selector) {
    return this.root.querySelector(selector);
  }

  /** Shows a slot's run, or why it has none. `peers` are all the runs on show, which share their scales. */
  show(scenario, { run, answer }, peers) {
    const isSame = run === this.run && peers.length === this.#peers.length;
    const isDrawn = isSame && peers.every((peer, place) => peer === this.#peers[place]);
    this.run = run;
    this.#peers = peers;
    this.root.hidden = !scenario;
    const status = answer?.error ? (run ? "stale" : "failed") : run ? "ready" : "waiting";
    set(this.root, { "data-name": scenario?.key, "data-status": status });
    if (!run) this.views = [];
    if (!scenario) return;
    const title = run?.isChanged ? `${scenario.name}, changed` : scenario.title;
    write(this.#find("h3"), title);
    write(this.#find(".sentence"), (run ?? scenario).sentence);
    write(this.#find(".name"), title.startsWith(scenario.name) ? "" : scenario.name);
    write(this.#find(".absent span"), answer?.error ?? "Waiting for this run…");
    verdict(this.#find(".verdict"), run?.checks ?? []);
    this.#find(".verdict").hidden = !run?.checks.length;
    listCautions(this.#find(".cautions"), run?.cautions ?? []);
    if (!run || isDrawn) return;
    run.title = title;
    this.#build(run, peers);
  }

  #build(run, peers) {
    const { car, differentials } = run;
    const hasForm = (wanted) => differentials.some(({ form }) => form === wanted);
    this.views = [run.ground && "road", (car || hasForm("planetary")) && "2d", hasForm("bevel") && "3d"].filter(
      Boolean,
    );
    this.#find(".ghostly").hidden = !ghostsOf(run, peers).length;
    this.#find(".arrows").hidden = !car;
    this.drawers = {};
    const options = differentials.map(({ part, label }) => html("option", { value: part }, label));
    this.#find(".which").replaceChildren(...options);
    this.#find(".which").hidden = differentials.length < 2;
    this.differential = null;

    const plots = run.plots.toSpliced(1, 0, ...timeGained(run, peers));
    while (this.#plots.length < plots.length) {
      const holder = this.#find(this.#plots.length < LEADING_PLOTS ? ".plots" : ".further-plots");
      this.#plots.push(new Plot(holder.appendChild(html("figure")), this.player));
    }
    for (const [place, plot] of this.#plots.entries()) plot.show(run, plots[place], peers);
    offer(this.#find(".variable"), run.variables, car && member(car.body, "thrust"));
    this.#plotVariable();
    listTables(this.#find(".tables"), run);
    listEvents(this.#find(".events"), run, this.player);
    listSummary(this.#find(".summary"), run);
    listValues(this.#find(".values"), run);
    write(this.#find(".provenance"), provenance(run));
  }

  #plotVariable() {
    const column = this.#find(".variable").value;
    const lines = [{ label: column, column, colour: "green", style: "solid" }];
    this.free.show(this.run, column ? { title: "Any variable", lines } : null, []);
  }

  /** Follows the view, and the state's choice of differential. */
  setView(view) {
    const { run } = this;
    if (!run) return;
    set(this.root, { "data-view": this.views.includes(view) ? view : (this.views[0] ?? "none") });
    this.#find(".ghostly input").checked = this.state.ghost !== "off";
    const named = (wanted) => run.differentials.find(({ part }) => part === wanted);
    const differential = named(this.state.differential) ?? named(run.car?.centre) ?? run.differentials[0];
    if (differential === this.differential) return;
    this.differential = differential;
    this.#find(".which").value = differential?.part;
    this.showRow = readouts(this.#find(".numbers"), run, differential);
    this.#find(".readouts").hidden = !this.#find(".numbers").firstChild;
    this.#row = -1;
    if (!run.car) this.drawers = {};
    if (differential) this.gears.show(run, differential);
  }

  /** A view is built when it is first seen. */
  #drawer(view) {
    const { run } = this;
    if (view === "road") return roadView(this.#find(".road-view"), run, this.#peers);
    if (view === "3d") return (moment) => this.gears.draw(moment);
    if (view === "none") return () => {};
    if (run.car) return drivelineView(this.#find(".apparatus"), run, this.#peers);
    const planetary = [this.differential, ...run.differentials].find(({ form }) => form === "planetary");
    return planetaryView(this.#find(".apparatus"), run, planetary);
  }

  draw() {
    const { run, player } = this;
    if (!run) return;
    const moment = run.at(Math.min(player.time, run.end), player.lapse);
    const { view } = this.root.dataset;
    const choices = {
      time: player.time,
      zoom: this.#zoom,
      hasGhost: this.state.ghost !== "off",
      differential: this.differential,
    };
    this.drawers[view] ??= this.#drawer(view);
    this.drawers[view](moment, choices);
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
function offer(select, names, usual) {
  const before = select.value;
  if (String(names) === String([...select.options].map(({ value }) => value))) return;
  select.replaceChildren(...names.map((value) => html("option", { value }, value)));
  select.value = [before, usual].find((name) => names.includes(name)) ?? names[0];
}
