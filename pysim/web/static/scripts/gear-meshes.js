// Triangles for gears, shafts and bars. A corner is x, y, z and a tint; each solid lies along z.

const TURN = 2 * Math.PI;
const PRESSURE_ANGLE = (27 * Math.PI) / 180;
// In modules, and the play as a share of the tooth's thickness.
const ADDENDUM = 0.8;
const DEDENDUM = 0.95;
const BACKLASH = 0.08;
const FLANK_POINTS = 5;

/** Joins loops that have equal numbers of corners. */
function skin(loops, tintOf) {
  const corners = [];
  for (let level = 1; level < loops.length; level++) {
    const [low, high] = [loops[level - 1], loops[level]];
    for (let place = 0; place < low.length; place++) {
      const next = (place + 1) % low.length;
      const tint = tintOf(place, level);
      for (const corner of [low[place], low[next], high[next], low[place], high[next], high[place]]) {
        corners.push(...corner, tint);
      }
    }
  }
  return corners;
}

const onAxis = (loop, z) => loop.map(() => [0, 0, z]);

/** With `marked`, two opposite strips are tinted, so that its turning shows. */
export function cylinder(radius, from, to, marked = false) {
  const count = 40;
  const ring = (size, z) =>
    Array.from({ length: count }, (_, place) => [
      size * Math.cos((TURN * place) / count),
      size * Math.sin((TURN * place) / count),
      z,
    ]);
  const edge = Math.min(0.02, Math.abs(to - from) / 4) * Math.sign(to - from);
  const inner = radius - Math.abs(edge);
  const loops = [ring(0, from), ring(inner, from), ring(radius, from + edge)];
  loops.push(ring(radius, to - edge), ring(inner, to), ring(0, to));
  return skin(loops, (place) => (marked && place % 20 < 4 ? 1 : 0));
}

export function bar([x0, x1], [y0, y1], [z0, z1]) {
  const loop = (z) => [
    [x0, y0, z],
    [x1, y0, z],
    [x1, y1, z],
    [x0, y1, z],
  ];
  const middle = (z) => loop(z).map(() => [(x0 + x1) / 2, (y0 + y1) / 2, z]);
  return skin([middle(z0), loop(z0), loop(z1), middle(z1)], () => 0);
}

/**
 * The outline of a bevel gear's teeth, as directions from its apex: [angle about the axis, angle from the axis].
 * The flanks are involutes on the back cone, by Tredgold's method. Tooth 0 is centred on the x axis.
 */
export function outline({ teeth, cone }) {
  const pitch = Math.tan(cone);
  const size = (2 * Math.sin(cone)) / teeth;
  const base = pitch * Math.cos(PRESSURE_ANGLE);
  const involute = (angle) => Math.tan(angle) - angle;
  const flank = Array.from({ length: FLANK_POINTS + 1 }, (_, place) => {
    const radius = pitch + size * (-DEDENDUM + ((ADDENDUM + DEDENDUM) * place) / FLANK_POINTS);
    const lean = involute(PRESSURE_ANGLE) - involute(Math.acos(Math.min(1, base / radius)));
    const half = ((1 - BACKLASH) * Math.PI) / (2 * teeth) + lean / Math.cos(cone);
    return [half, cone + Math.atan(radius - pitch)];
  });
  const tooth = [...flank.map(([half, polar]) => [-half, polar]), ...[...flank].reverse()];
  return Array.from({ length: teeth }, (_, place) =>
    tooth.map(([about, polar]) => [about + (TURN * place) / teeth, polar]),
  ).flat();
}

/** A bevel gear with its apex at the origin. Its teeth lie from `distance - face` to `distance` from there. */
export function bevelGear(gear) {
  const { distance, face, back } = gear;
  const teeth = outline(gear);
  const perTooth = teeth.length / gear.teeth;
  const root = teeth[0][1];
  const loop = (reach, polar) =>
    teeth.map(([about, own]) => {
      const radius = reach * Math.sin(polar ?? own);
      return [radius * Math.cos(about), radius * Math.sin(about), reach * Math.cos(polar ?? own)];
    });
  const [toe, heel] = [loop(distance - face, root), loop(distance, root)];
  const rear = heel.map(([x, y]) => [0.94 * x, 0.94 * y, back]);
  const loops = [onAxis(toe, toe[0][2]), toe, loop(distance - face), loop(distance), heel, rear, onAxis(toe, back)];
  return skin(loops, (place, level) => (place < perTooth - 1 && level > 1 ? 1 : 0));
}
