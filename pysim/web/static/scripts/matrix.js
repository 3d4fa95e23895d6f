// Placements in space, as DOMMatrix objects. Angles are in radians.

const DEGREES = 180 / Math.PI;

/** Puts a solid's z along `axis` and its x along `toward`, turned about its z by `angle`. */
export function frame(origin, axis, toward, angle = 0) {
  const side = [0, 1, 2].map((place) => {
    const [next, last] = [(place + 1) % 3, (place + 2) % 3];
    return axis[next] * toward[last] - axis[last] * toward[next];
  });
  return new DOMMatrix([...toward, 0, ...side, 0, ...axis, 0, ...origin, 1]).rotateSelf(0, 0, angle * DEGREES);
}

export function aboutX(angle) {
  return new DOMMatrix().rotateSelf(angle * DEGREES, 0, 0);
}

export function orbit(target, distance, yaw, pitch) {
  return new DOMMatrix()
    .translateSelf(0, 0, -distance)
    .rotateSelf(pitch * DEGREES, 0, 0)
    .rotateSelf(0, -yaw * DEGREES, 0)
    .translateSelf(-target[0], -target[1], -target[2]);
}

/** `spread` is the tangent of half the angle that the narrower side of the picture takes in. */
export function perspective(spread, aspect, near, far) {
  const [x, y] = [Math.min(1, 1 / aspect) / spread, Math.min(1, aspect) / spread];
  const depth = near - far;
  return new DOMMatrix([x, 0, 0, 0, 0, y, 0, 0, 0, 0, (far + near) / depth, -1, 0, 0, (2 * far * near) / depth, 0]);
}
