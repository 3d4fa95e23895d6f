// What the report and the live page share: two panes, one clock, and the choice of what is in them.
import { startChecks } from "./check-table.js";
import { byId, set, write } from "./dom.js";
import { Pane } from "./pane.js";
import { startTransport } from "./playback-bar.js";
import { Player } from "./player.js";
import { startChooser } from "./scenario-cards.js";
import { startTheme } from "./theme.js";

export class Showing {
  /** The place in the list of each pane's scenario. */
  chosen = [null, null];
  runs = [null, null];
  #view = "2d";

  /** `open(side, place)` must fetch that run, and give it to `show`. */
  constructor(index, open) {
    startTheme();
    startChecks();
    write(byId("version"), index.version);
    this.names = index.scenarios.map(({ name }) => name);
    this.open = open;
    this.player = new Player();
    this.panes = [new Pane(this.player), new Pane(this.player)];
    this.mark = startChooser(index.scenarios, (side, place) => this.choose(side, place));
    startTransport(this.player);
    this.player.addEventListener("time", () => this.#draw());
    addEventListener("resize", () => this.#level());
    for (const button of byId("views").children) {
      button.addEventListener("click", () => this.#setView(button.value));
    }
  }

  /** Shows what the address names, as in #show=ice-open&beside=ice-locked&view=3d. */
  async start() {
    const wanted = new URLSearchParams(location.hash.slice(1));
    const [first, second] = ["show", "beside"].map((key) => this.names.indexOf(wanted.get(key)));
    this.#setView(wanted.get("view") === "3d" ? "3d" : "2d");
    await Promise.all([this.choose(0, Math.max(first, 0)), second >= 0 && this.choose(1, second)]);
  }

  async choose(side, place) {
    this.chosen[side] = place;
    this.mark(this.chosen);
    this.#remember();
    if (place === null) this.show(side, null, false);
    else await this.open(side, place);
  }

  show(side, run, afresh) {
    this.runs[side] = run;
    if (!this.runs[0]) return;
    const peers = this.runs.filter(Boolean);
    set(byId("panes"), { "data-count": peers.length });
    for (const [place, pane] of this.panes.entries()) pane.show(this.runs[place], peers);
    for (const button of byId("views").children) button.disabled = !peers.some((each) => each.car);
    this.player.load(peers, afresh);
    this.#level();
    if (afresh && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.player.play();
    byId("panes").dispatchEvent(new Event("drawn", { bubbles: true }));
  }

  #setView(view) {
    this.#view = view;
    for (const button of byId("views").children) set(button, { "aria-pressed": String(button.value === view) });
    for (const pane of this.panes) pane.setView(view);
    this.#draw();
    if (this.chosen[0] !== null) this.#remember();
  }

  /** Keeps the drawings and the plots of two panes abreast. */
  #level() {
    for (const selector of ["header", ".readouts"]) {
      const nodes = this.panes.map(({ root }) => root.querySelector(selector));
      for (const node of nodes) node.style.minHeight = "";
      if (!this.runs.every((run) => run?.differentials.length)) continue;
      const height = Math.max(...nodes.map((node) => node.offsetHeight));
      for (const node of nodes) node.style.minHeight = `${height}px`;
    }
  }

  #draw() {
    for (const pane of this.panes) pane.draw();
  }

  #remember() {
    const wanted = new URLSearchParams({ show: this.names[this.chosen[0]] });
    if (this.chosen[1] !== null) wanted.set("beside", this.names[this.chosen[1]]);
    if (this.#view === "3d") wanted.set("view", "3d");
    try {
      history.replaceState(null, "", `#${wanted}`);
    } catch {
      // A mail program's preview may forbid it, and the page works without.
    }
  }
}
