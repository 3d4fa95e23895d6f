// A small map of the car's whole path, on its track if it has one, coloured by the state of a differential.
import { set, svg } from "./dom.js";
import { trackOutline } from "./ground.js";
import { box } from "./shapes.js";

/** Returns the function that shows a moment, the same moment of each ghost, and a differential's states. */
export function overview(layer, run, ghosts, size = run.ground?.track ? 160 : 102) {
  const middle = [244 - size / 2, -282 + size / 2];
  const track = run.ground && trackOutline([run, ...ghosts]);
  const pathOf = (each) => each.times.map((_, row) => [each.track("x")[row], each.track("y")[row]]);
  const all = [...[run, ...ghosts].flatMap(pathOf), ...(track ? [...track.left, ...track.right] : [])];
  const [xs, ys] = [0, 1].map((axis) => all.map((point) => point[axis]));
  const [centreX, centreY] = [xs, ys].map((values) => (Math.min(...values) + Math.max(...values)) / 2);
  const span = Math.max(...[xs, ys].map((values) => Math.max(...values) - Math.min(...values)), 1e-3);
  const scale = (size - 20) / span;
  const place = ([x, y]) =>
    `${(middle[0] - scale * (y - centreY)).toFixed(1)} ${(middle[1] - scale * (x - centreX)).toFixed(1)}`;
  const through = (points) => `M${points.map(place).join("L")}`;

  const group = layer.appendChild(svg("g", { class: "map" }));
  box(group, "tag", ...middle, size, size, 10);
  if (track)
    group.append(svg("path", { class: "circuit", d: `${through([...track.left, ...track.right.toReversed()])}Z` }));
  const states = group.appendChild(svg("g"));
  const markers = [...ghosts, run].map((each) =>
    group.appendChild(svg("path", { class: each === run ? "marker" : "marker other", d: "M0 -8L6 6L0 3L-6 6Z" })),
  );
  const points = pathOf(run);
  let coloured = null;

  return (moment, others = [], differential = undefined) => {
    if (coloured !== differential) {
      coloured = differential;
      const stretches = differential ? run.stretches(differential.part) : [["none", 0, points.length - 1]];
      const paths = stretches.map(([mode, first, last]) =>
        svg("path", { class: "path", "data-mode": mode, d: through(points.slice(first, last + 1)) }),
      );
      states.replaceChildren(...paths);
    }
    for (const [index, marker] of markers.entries()) {
      const shown = marker === markers.at(-1) ? moment : others[index];
      const heading = shown && (-180 / Math.PI) * shown.moved("heading");
      set(marker, {
        visibility: shown ? null : "hidden",
        transform: shown && `translate(${place([shown.moved("x"), shown.moved("y")])}) rotate(${heading.toFixed(1)})`,
      });
    }
  };
}
