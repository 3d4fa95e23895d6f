// Where the steered car's wheels are, in metres.

export const metres = (value) => value.toFixed(3);

/** Each wheel, with its place ahead of the centre of mass and to the left of it. */
export function corners({ car: { axles, wheelbase, rearShare, track } }) {
  return axles.flatMap(({ place, wheels }) =>
    wheels.map((wheel, side) => ({
      ...wheel,
      side: side ? "right" : "left",
      ahead: wheelbase * (place === "front" ? rearShare : rearShare - 1),
      aside: side ? -track / 2 : track / 2,
    })),
  );
}

/** Where a wheel was on the ground at a row, as the text of a path's point. */
export function placeOf(run, { ahead, aside }, row) {
  const [x, y, heading] = ["x", "y", "heading"].map((name) => run.track(name)[row]);
  const [cosine, sine] = [Math.cos(heading), Math.sin(heading)];
  return `${metres(x + ahead * cosine - aside * sine)} ${metres(y + ahead * sine + aside * cosine)}`;
}
