// The steady curves: simulated points over the lines of their closed forms.
import { byId, html } from "./dom.js";
import { keyEntry, lazily, plainLayout } from "./plot.js";
import { colour } from "./theme.js";

// As in the figures of `pysim check`.
const LOOKS = new Map([
  ["Open", ["left", "circle"]],
  ["ClutchPack", ["amber", "square"]],
  ["Torsen", ["green", "triangle-up"]],
  ["Locked", ["right", "diamond"]],
  ["Ramp", ["purple", "triangle-down"]],
  ["Viscous", ["sky", "cross"]],
  ["CompliantLock", ["ink", "x"]],
]);
const look = (kind) => LOOKS.get(kind) ?? ["grey", "star"];
// Plotly reads a few tags in its text.
const plain = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replace(" [1]", "");

export function showCharts(charts) {
  byId("steady").hidden = byId("steady-link").hidden = !charts.length;
  byId("charts").replaceChildren(...charts.map(figure));
}

function figure(chart) {
  const paper = html("div", { class: "paper" });
  const frame = html("div", { class: "frame" }, paper);
  const key = chart.curves.map(({ label, kind }) => keyEntry(label, ...look(kind)));
  lazily(frame, (library, size) => {
    const layout = { ...plainLayout(), ...size, margin: { l: 56, r: 10, t: 6, b: 42 }, dragmode: false };
    layout.xaxis.title = { text: plain(chart.xLabel) };
    layout.yaxis.title = { text: plain(chart.yLabel) };
    return library.react(paper, chart.curves.flatMap(traces), layout, { displayModeBar: false });
  });
  const caption = html("figcaption", {}, chart.title);
  return html("figure", { class: "plot card" }, caption, frame, html("ul", { class: "key" }, key));
}

function traces(curve) {
  const [name, symbol] = look(curve.kind);
  const color = colour(name);
  return [
    { x: curve.lineX, y: curve.lineY, mode: "lines", line: { color, width: 1.5 }, hoverinfo: "skip" },
    {
      x: curve.x,
      y: curve.y,
      name: plain(curve.label),
      mode: "markers",
      marker: { color, symbol, size: 9, line: { color: colour("card"), width: 1 } },
      hovertemplate: "%{x:.4~g}, %{y:.6~g}",
    },
  ];
}
