// A plot over time, with its cursor and a key that shows the values under it.
import { clamp, html, keyEntry, svg, whenSeen, write } from "./dom.js";
import { graph, MARGIN, reach } from "./graph.js";

const SPARE_COLOURS = ["left", "right", "green", "amber", "purple", "sky", "teal", "olive", "violet", "brown"];
const SIDES = MARGIN.left + MARGIN.right;

export class Plot {
  #row = -1;

  constructor(root, player) {
    this.root = root;
    this.player = player;
    this.caption = html("figcaption");
    this.key = html("ul", { class: "key" });
    this.cursor = html("div", { class: "cursor" });
    const paper = svg("svg", { class: "paper graph", "aria-hidden": "true" });
    const frame = html("div", { class: "frame" }, paper, this.cursor);
    root.classList.add("plot");
    root.prepend(this.caption);
    root.append(frame, this.key);
    this.renew = whenSeen(frame, (size) => {
      if (root.hidden) return;
      paper.replaceChildren(...graph(this.run, this.lines, player.window, reach(this.alike, player.window), size));
    });
    // New runs come with a new window too.
    player.addEventListener("window", this.renew);

    const scrub = (event) => {
      const { left, width } = frame.getBoundingClientRect();
      const share = clamp((event.clientX - left - MARGIN.left) / (width - SIDES), 0, 1);
      player.pause();
      player.seek(player.window[0] + share * (player.window[1] - player.window[0]));
    };
    frame.addEventListener("pointerdown", (event) => frame.setPointerCapture(event.pointerId));
    frame.addEventListener("pointermove", (event) => frame.hasPointerCapture(event.pointerId) && scrub(event));
    frame.addEventListener("click", scrub);
    this.show(null, null, []);
  }

  show(run, plot, peers) {
    this.root.hidden = !plot;
    this.run = run;
    this.#row = -1;
    if (!plot) return;
    const unitOf = (each, { lines }) => each.units[lines[0].column];
    const isAlike = (each, other) => other.title === plot.title && unitOf(each, other) === unitOf(run, plot);
    const others = peers.filter((each) => each !== run);
    const alike = others.flatMap((each) => each.plots.filter((one) => isAlike(each, one)).map((one) => [each, one]));
    this.alike = [[run, plot], ...alike];
    const inPageOrder = this.alike.toSorted(([a], [b]) => peers.indexOf(a) - peers.indexOf(b));
    this.lines = coloured(
      plot.lines,
      inPageOrder.flatMap(([, { lines }]) => lines),
    );
    this.caption.replaceChildren(plot.title, html("span", { class: "unit" }, unitOf(run, plot)));
    this.values = this.lines.map(({ column }) => html("b", { class: "number", "data-column": column }));
    this.key.replaceChildren(
      ...this.lines.map((line, place) => keyEntry(line.label, line.colour, line.style, this.values[place])),
    );
  }

  point(row) {
    const [start, end] = this.player.window;
    const share = (this.player.time - start) / (end - start);
    this.cursor.style.left = `calc(${MARGIN.left}px + ${share} * (100% - ${SIDES}px))`;
    if (row === this.#row || this.root.hidden) return;
    this.#row = row;
    const decimals = this.run.sharedDecimals(this.lines.map(({ column }) => column));
    for (const [place, { column }] of this.lines.entries()) {
      write(this.values[place], this.run.text(column, row, decimals));
    }
  }
}

/** Among all the lines of alike plots, a label has one colour, and an area shares its colour with no other. */
function coloured(lines, all) {
  const colours = new Map();
  const isFree = (name) => ![...colours.values()].includes(name);
  for (const { label, colour, style } of all) {
    if (colour && !colours.has(label) && (style !== "stack" || isFree(colour))) colours.set(label, colour);
  }
  for (const { label } of all) {
    if (!colours.has(label)) colours.set(label, SPARE_COLOURS.find(isFree) ?? "grey");
  }
  return lines.map((line) => ({ ...line, colour: colours.get(line.label) }));
}
