// The road under the car, which moves and bends as the run says, and is as pale as it is slippery.
import { clamp, set, svg } from "./dom.js";

// The drawing reaches this far from the car's middle, in its own units.
const REACH = 520;
const DASH = 150;
const FLECK_ROWS = 46;

/** The grip that a wheel met, by the distance that it had covered. Only the rows around a change are kept. */
function gripTable(run, part) {
  const [distances, grips] = [run.track(`${part}.groundSpeed`), run.track(`${part}.grip`)];
  const order = [...distances.keys()].sort((a, b) => distances[a] - distances[b]);
  const shade = (place) => iciness(grips[order[place]]).toFixed(1);
  const isChange = (place, other) => other in order && shade(other) !== shade(place);
  const rows = order.filter((_, place) => !place || isChange(place, place - 1) || isChange(place, place + 1));
  return { distances: rows.map((row) => distances[row]), grips: rows.map((row) => grips[row]) };
}

function gripAt({ distances, grips }, distance) {
  const row = distances.findLastIndex((each) => each <= distance);
  if (row < 0 || row === distances.length - 1) return grips[Math.max(row, 0)];
  const share = (distance - distances[row]) / (distances[row + 1] - distances[row]);
  return grips[row] + share * (grips[row + 1] - grips[row]);
}

export const iciness = (grip) => clamp((0.9 - grip) / 0.8, 0, 1);
const scatter = (seed) => (((Math.sin(seed * 127.1) * 43758.5) % 1) + 1) % 1;

/** `wheels` have their place in the drawing, and `pivot` is the y of the axle that follows the circle. */
export function road(layer, run, wheels, scale, pivot) {
  const tables = new Map(wheels.map(({ part }) => [part, gripTable(run, part)]));
  const sheets = layer.appendChild(svg("g", { class: "ice" }));
  const flecks = layer.appendChild(svg("path", { class: "flecks" }));
  const paths = layer.appendChild(svg("path", { class: "paths" }));
  const dashes = layer.appendChild(svg("path", { class: "dashes" }));

  return (moment) => {
    // A turn tighter than the drawing is wide is drawn at that width.
    const bend = clamp(moment.moved("curvature") / scale, -1 / 330, 1 / 330);
    const travelled = moment.moved("position") * scale;
    const point = (x, ahead) => {
      const angle = bend * ahead;
      const [aside, forward] = bend ? [(Math.cos(angle) - 1) / bend, Math.sin(angle) / bend] : [0, ahead];
      return `${(aside + x * Math.cos(angle)).toFixed(1)} ${(pivot - forward - x * Math.sin(angle)).toFixed(1)}`;
    };
    const along = (x, from, to) => {
      const pieces = bend ? Math.ceil(Math.abs(to - from) / 40) || 1 : 1;
      return Array.from({ length: pieces + 1 }, (_, place) => point(x, from + ((to - from) * place) / pieces));
    };
    const [back, front] = [pivot - REACH, pivot + REACH];

    const patches = wheels.flatMap((wheel) => {
      // With two driven axles, each wheel has its own quarter of the road.
      const [from, to] = wheels.length < 4 ? [back, front] : wheel.y < 0 ? [pivot, front] : [back, pivot];
      const edge = Math.sign(wheel.x) * (bend * wheel.x < 0 ? Math.min(REACH, 1 / Math.abs(bend)) : REACH);
      const origin = pivot - wheel.y - moment.moved(`${wheel.part}.groundSpeed`) * scale;
      return stretches(tables.get(wheel.part), origin, scale, from, to).map(([start, end, grip]) => ({
        d: `M${[...along(0, start, end), ...along(edge, end, start)].join("L")}Z`,
        opacity: iciness(grip).toFixed(2),
      }));
    });
    while (sheets.children.length < patches.length) sheets.append(svg("path"));
    for (const [place, sheet] of [...sheets.children].entries()) set(sheet, patches[place] ?? { d: "" });

    let marks = "";
    for (let row = Math.floor((travelled + back) / FLECK_ROWS); row * FLECK_ROWS < travelled + front; row++) {
      for (let column = -4; column < 4; column++) {
        const x = (column + scatter(row * 8 + column)) * 80;
        const ahead = (row + scatter(row * 8 + column + 0.5)) * FLECK_ROWS - travelled;
        marks += `M${point(x, ahead)}L${point(x, ahead + 2 + Math.min(30, moment.stride("position") * scale))}`;
      }
    }
    set(flecks, { d: marks });

    marks = "";
    for (let row = Math.floor((travelled + back) / DASH); row * DASH < travelled + front; row++) {
      const start = row * DASH - travelled;
      for (const x of [-290, 0, 290]) marks += `M${along(x, start, start + DASH / 2).join("L")}`;
    }
    set(dashes, { d: marks });
    const lanes = bend ? wheels.slice(0, 2).map(({ x }) => `M${along(x, back, front).join("L")}`) : [];
    set(paths, { d: lanes.join("") });
  };
}

/** The stretches of low grip between two places, each as [start, end, grip]. */
function stretches(table, origin, scale, from, to) {
  const rows = table.distances.length > 1 ? table.distances.map((each) => origin + each * scale) : [];
  const slices = rows.length ? Array.from({ length: 15 }, (_, place) => from + ((to - from) * (place + 1)) / 16) : [];
  const edges = [from, ...rows.filter((each) => each > from && each < to), ...slices, to].sort((a, b) => a - b);
  const found = [];
  for (let place = 1; place < edges.length; place++) {
    const [start, end] = [edges[place - 1], edges[place]];
    const grip = gripAt(table, ((start + end) / 2 - origin) / scale);
    if (found.at(-1)?.[2] === grip) found.at(-1)[1] = end;
    else if (end > start) found.push([start, end, grip]);
  }
  return found.filter(([, , grip]) => iciness(grip) > 0);
}
