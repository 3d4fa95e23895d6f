// The pieces of the 2D drawing. Each is added to a layer, and returns the function that updates it.
import { clamp, set, svg, write } from "./dom.js";

const TURN = 2 * Math.PI;
const short = (value) => value.toFixed(1);

export function box(layer, kind, x, y, width, height, rx = 4) {
  return layer.appendChild(svg("rect", { class: kind, x: x - width / 2, y: y - height / 2, width, height, rx }));
}

export function line(layer, kind, ...points) {
  return layer.appendChild(svg("polyline", { class: kind, points: points.join(" ") }));
}

/** Ribs that pass half their spacing in a frame would seem to run backwards, so they fade first. */
function sharpness(stride, count) {
  return clamp(1.7 - (3.4 * stride * count) / TURN, 0.12, 1).toFixed(2);
}

/** A cylinder from above, whose ribs move as it turns. One rib is bold, so that whole turns can be seen. */
export function drum(layer, kind, x, y, width, height, { across = true, ribs = 10, rx = 3 } = {}) {
  const fine = svg("path", { class: "ribs" });
  const bold = svg("path", { class: "ribs bold" });
  const group = layer.appendChild(svg("g", { class: `drum ${kind}` }));
  box(group, "face", x, y, width, height, rx);
  group.append(fine, bold);
  const rib = (angle) => {
    if (Math.cos(angle) < 0.25) return "";
    const offset = Math.sin(angle) * 0.47;
    return across
      ? `M${x - width / 2 + 1} ${short(y - offset * height)}h${width - 2}`
      : `M${short(x + offset * width)} ${y - height / 2 + 1}v${height - 2}`;
  };
  return (angle, stride) => {
    const all = Array.from({ length: ribs }, (_, place) => rib(angle + (TURN * place) / ribs));
    set(fine, { d: all.join(""), opacity: sharpness(stride, ribs) });
    set(bold, { d: all[0], opacity: sharpness(stride, 1) });
  };
}

/** A shaft end on, with one spoke marked. */
export function dial(layer, kind, x, y, radius) {
  const spokes = svg(
    "g",
    { class: "spokes" },
    svg("path", { class: "sector", d: `M0 0L0 ${-radius}A${radius} ${radius} 0 0 1 ${radius} 0Z` }),
  );
  const group = svg("g", { class: `dial ${kind}`, transform: `translate(${x} ${y})` });
  group.append(svg("circle", { r: radius }), spokes);
  layer.append(group);
  return (angle) => set(spokes, { transform: `rotate(${short((angle * 360) / TURN)})` });
}

/** A toothed wheel from its face. */
export function cog(layer, x, y, radius) {
  const corners = Array.from({ length: 32 }, (_, place) => {
    const reach = radius * (place % 4 < 2 ? 1 : 0.72);
    return [Math.cos, Math.sin].map((of) => short(reach * of((place * TURN) / 32)));
  });
  const group = svg("g", { class: "cog" }, svg("polygon", { points: corners.join(" ") }));
  group.append(svg("path", { d: `M0 0h${radius * 0.8}` }));
  layer.append(group);
  return (angle) => set(group, { transform: `translate(${x} ${y}) rotate(${short((angle * 360) / TURN)})` });
}

/** An arrow from a point. `bearing` is in degrees, clockwise from ahead; a negative length points back to it. */
export function arrow(layer, kind, x, y, bearing, width) {
  const path = svg("path", { class: `arrow ${kind}`, transform: `translate(${x} ${y}) rotate(${bearing})` });
  layer.append(path);
  return (length, gap) => {
    const start = gap + Math.max(0, -length);
    const head = Math.sign(length) * Math.min(0.6 * Math.abs(length), 1.5 * width);
    const [base, neck, tip] = [0, length - head, length].map((each) => short(-start - each));
    const half = width / 2;
    const barb = width * 1.15;
    const outline = `M${-half} ${base}V${neck}H${-barb}L0 ${tip}L${barb} ${neck}H${half}V${base}Z`;
    set(path, { d: Math.abs(length) < 0.7 ? "" : outline });
  };
}

export function label(layer, kind, x, y, text = "") {
  const node = layer.appendChild(svg("text", { class: kind, x, y }, text));
  return (next) => write(node, next);
}

/** A friction part's state, as a word on its colour. */
export function badge(layer, x, y) {
  const group = layer.appendChild(svg("g", { class: x ? "badge aside" : "badge" }));
  const pill = box(group, "", x, y, 80, 20, 10);
  const say = label(group, "", x, y + 4.5);
  return (mode, word = mode) => {
    set(group, { "data-mode": mode });
    const width = Math.max(80, 8 * word.length + 8);
    set(pill, { x: x - width / 2, width });
    say(word);
  };
}
