// One quantity against another, as SVG: over the distance round a lap, or as a path such as the g-g diagram.
import { svg } from "./dom.js";
import { axes, corner, MARGIN, reach, stroke } from "./graph.js";

const BAND = 7;

/** The rows of a run that lie in a stretch of time. A plot over a lap leaves out the run-up. */
function rowsOf(run, plot, [start, end]) {
  const from = plot.across.column === run.lap?.distance ? Math.max(start, run.lap.start) : start;
  return [run.rowBefore(from), Math.min(run.rowBefore(end) + 1, run.times.length - 1)];
}

/** Both axes of a g-g diagram have one scale, so that a circle is a circle. */
function squared(ranges, size) {
  const sides = [size.width - MARGIN.left - MARGIN.right, size.height - MARGIN.top - MARGIN.bottom];
  const perPixel = Math.max(...ranges.map((range, axis) => Math.max(...range.map(Math.abs)) / sides[axis]));
  return sides.map((side) => [-side * perPixel, side * perPixel]);
}

/**
 * `alike` holds the run and the plot to draw, and then those whose scales it shares.
 * Returns the nodes, the place in them of a row, and the row that lies nearest to a place.
 */
export function pathGraph(alike, lines, window, size) {
  const [[run, plot]] = alike;
  const [first, last] = rowsOf(run, plot, window);
  const span = [run.times[first], window[1]];
  const acrosses = alike.map(([each, { across }]) => [each, { lines: [across] }]);
  const ranges = [reach(acrosses, span), reach(alike, span)];
  const { x, y, framed } = axes(
    ...(plot.isSquare ? squared(ranges, size) : ranges),
    size,
    run.units[plot.across.column],
  );
  const rows = Array.from({ length: Math.max(last - first + 1, 0) }, (_, place) => first + place);
  const lefts = run.column(plot.across.column).map(x);
  const tops = lines.map(({ column }) => run.column(column).map(y));
  const paths = lines.map((line, place) =>
    stroke(
      rows.map((row) => corner(lefts[row], tops[place][row])),
      line,
    ),
  );

  const foot = size.height - MARGIN.top - MARGIN.bottom - BAND / 2;
  const band = (plot.band ? run.stretches(plot.band) : [])
    .filter(([, from, to]) => to > first && from < last)
    .map(([mode, from, to]) =>
      svg("path", { class: "band", "data-mode": mode, d: `M${lefts[Math.max(from, first)]} ${foot}H${lefts[to]}` }),
    );
  const isOverLap = plot.across.column === run.lap?.distance;
  const gap = (row, left, top) => Math.hypot(lefts[row] - left, isOverLap ? 0 : tops[0][row] - top);
  return {
    nodes: framed([...band, ...paths]),
    placeOf: (row) => row >= first && [lefts[row], isOverLap ? null : tops[0][row]],
    rowNear: (left, top) =>
      rows.reduce((best, row) => (gap(row, left, top) < gap(best, left, top) ? row : best), first),
  };
}
