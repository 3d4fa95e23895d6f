// A plot over time. Plotly draws the lines; the cursor and the key are ours, since they change every frame.
import { plotly } from "./blocks.js";
import { clamp, html, watchSight, write } from "./dom.js";
import { colour, onTheme } from "./theme.js";

const MARGIN = { l: 44, r: 10, t: 4, b: 22, pad: 2, autoexpand: false };
const SPARE_COLOURS = ["left", "right", "green", "amber", "purple", "sky"];
const DASHES = { solid: "solid", dash: "7px,4px", dot: "2px,3px" };

export function plainLayout() {
  const axis = { gridcolor: colour("line"), zerolinecolor: colour("grey"), exponentformat: "e", fixedrange: true };
  return {
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    font: { family: "system-ui, sans-serif", size: 11, color: colour("quiet") },
    showlegend: false,
    xaxis: { ...axis },
    yaxis: { ...axis },
  };
}

export function keyEntry(label, name, style, ...rest) {
  const swatch = html("i", { "data-style": style });
  swatch.style.color = `var(--${name})`;
  return html("li", {}, swatch, html("span", {}, label), ...rest);
}

/** Calls `draw` when the element is in sight and out of date, and returns the function that marks it so. */
export function lazily(node, draw) {
  let isSeen = false;
  let isStale = false;
  let pending = null;
  const refresh = () => {
    if (isSeen && isStale) {
      pending ??= plotly().then((library) => {
        pending = null;
        if (!node.clientWidth) return null;
        isStale = false;
        return draw(library, { width: node.clientWidth, height: node.clientHeight });
      });
    }
    return pending;
  };
  const renew = () => {
    isStale = true;
    return refresh();
  };
  watchSight(node, (seen) => {
    isSeen = seen;
    refresh();
  });
  new ResizeObserver(renew).observe(node);
  onTheme(renew);
  addEventListener("beforeprint", () => {
    isSeen = true;
    refresh();
  });
  return renew;
}

export class Plot {
  #row = -1;

  constructor(root, player) {
    this.root = root;
    this.player = player;
    this.caption = html("figcaption");
    this.key = html("ul", { class: "key" });
    this.paper = html("div", { class: "paper" });
    this.cursor = html("div", { class: "cursor" });
    const frame = html("div", { class: "frame" }, this.paper, this.cursor);
    root.classList.add("plot");
    root.prepend(this.caption);
    root.append(frame, this.key);
    this.renew = lazily(frame, (library, size) => this.#draw(library, size));
    player.addEventListener("window", () => {
      this.drawn = this.renew();
    });

    const scrub = (event) => {
      const { left, width } = frame.getBoundingClientRect();
      const share = clamp((event.clientX - left - MARGIN.l) / (width - MARGIN.l - MARGIN.r), 0, 1);
      player.pause();
      player.seek(player.window[0] + share * (player.window[1] - player.window[0]));
    };
    frame.addEventListener("pointerdown", (event) => frame.setPointerCapture(event.pointerId));
    frame.addEventListener("pointermove", (event) => frame.hasPointerCapture(event.pointerId) && scrub(event));
    frame.addEventListener("click", scrub);
  }

  show(run, plot, peers) {
    this.root.hidden = !plot;
    this.lines = plot ? coloured(plot.lines) : [];
    this.run = run;
    if (!plot) return;
    const unitOf = (each, { lines }) => each.units[lines[0].column];
    const isAlike = (each, other) => other.title === plot.title && unitOf(each, other) === unitOf(run, plot);
    const alike = peers.flatMap((each) => each.plots.filter((one) => isAlike(each, one)).map((one) => [each, one]));
    this.alike = [[run, plot], ...alike];
    this.caption.replaceChildren(plot.title, html("span", { class: "unit" }, unitOf(run, plot)));
    this.values = this.lines.map(({ column }) => html("b", { class: "number", "data-column": column }));
    this.key.replaceChildren(
      ...this.lines.map((line, place) => keyEntry(line.label, line.colour, line.style, this.values[place])),
    );
    this.#row = -1;
    this.drawn = this.renew();
    this.point(run.rowBefore(this.player.time));
  }

  point(row) {
    const [start, end] = this.player.window;
    const share = (this.player.time - start) / (end - start);
    this.cursor.style.left = `calc(${MARGIN.l}px + ${share} * (100% - ${MARGIN.l + MARGIN.r}px))`;
    if (row === this.#row) return;
    this.#row = row;
    const decimals = this.run.sharedDecimals(this.lines.map(({ column }) => column));
    for (const [place, { column }] of this.lines.entries()) {
      write(this.values[place], this.run.text(column, row, decimals));
    }
  }

  #draw(library, size) {
    const { run, player } = this;
    const traces = this.lines.map(({ column, style, colour: name }) => {
      const trace = { x: run.times, y: run.column(column), mode: "lines" };
      if (style === "stack") return { ...trace, stackgroup: "all", fillcolor: `${colour(name)}cc`, line: { width: 0 } };
      // The left line is wider, so that it still shows where the right one lies on it.
      const width = run.car && name === "left" ? 3.6 : 1.8;
      return { ...trace, line: { color: colour(name), width, dash: DASHES[style] } };
    });
    const layout = { ...plainLayout(), ...size, margin: MARGIN };
    Object.assign(layout.xaxis, { type: "linear", range: [...player.window], ticksuffix: " s", zeroline: false });
    Object.assign(layout.yaxis, {
      type: "linear",
      range: reach(this.alike, player.window),
      nticks: Math.round(size.height / 28),
    });
    return library.react(this.paper, traces, layout, { staticPlot: true });
  }
}

function coloured(lines) {
  const spare = SPARE_COLOURS.filter((name) => !lines.some((line) => line.colour === name));
  return lines.map((line) => ({ ...line, colour: line.colour ?? spare.shift() ?? "grey" }));
}

/** The range that holds every line of these plots, over a stretch of time. */
function reach(plots, [start, end]) {
  let low = Number.POSITIVE_INFINITY;
  let high = Number.NEGATIVE_INFINITY;
  for (const [run, { lines }] of plots) {
    const stack = new Float64Array(run.times.length);
    const [first, last] = [run.rowBefore(start), Math.min(run.rowBefore(end) + 1, stack.length - 1)];
    for (const { column, style } of lines) {
      const values = run.column(column);
      if (style === "stack") low = Math.min(low, 0);
      for (let row = first; row <= last; row++) {
        if (style === "stack") stack[row] += values[row];
        const value = style === "stack" ? stack[row] : values[row];
        if (value < low) low = value;
        if (value > high) high = value;
      }
    }
  }
  if (low > high) return [0, 1];
  const room = Math.max(0.05 * (high - low), 1e-3 * Math.abs(high)) || 1;
  return [low - room, high + room];
}
