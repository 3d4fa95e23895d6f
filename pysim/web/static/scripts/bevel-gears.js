// A bevel differential whose teeth mesh. The axle lies along x with side A at minus x, and ahead is minus z.

import { bar, bevelGear, cylinder } from "./gear-meshes.js";
import { aboutX, frame } from "./matrix.js";

const ORIGIN = [0, 0, 0];
const [LEFT, RIGHT, UP, AHEAD] = [
  [-1, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, -1],
];
const RING_RADIUS = 1.95;
const WIDEST_CONE = (70 * Math.PI) / 180;
const CAGE = 1.16;

const range = (from, to, step = 1) => Array.from({ length: (to - from) / step + 1 }, (_, place) => from + place * step);
const best = (options, cost) => options.reduce((kept, each) => (cost(each) < cost(kept) - 1e-12 ? each : kept));

/** Whole teeth for the final drive, as near its ratio as they come. */
function finalDrive(ratio) {
  const large = Math.min(Math.max(ratio, 1 / ratio), 12);
  const fewest = Math.max(10, Math.round(30 / large));
  const few = best(range(fewest, fewest + 12), (each) => Math.abs(Math.round(each * large) / each - large));
  const counts = [few, Math.round(few * large)];
  const [pinion, ring] = ratio >= 1 ? counts : counts.reverse();
  const distance = (RING_RADIUS * Math.hypot(pinion, ring)) / ring;
  const gear = (teeth, cone) => ({ teeth, cone, distance, face: 0.24 * distance });
  const cone = Math.atan2(ring, pinion);
  return [gear(pinion, Math.PI / 2 - cone), gear(ring, cone)];
}

/** Unequal side gears give an uneven split, and the spiders then lean. Even counts let two spiders mesh. */
function gearSet(split) {
  const pairs = range(10, 36, 2).flatMap((a) => range(10, 36, 2).map((b) => [a, b]));
  const [a, b] = best(pairs, ([a, b]) => Math.abs(b / (a + b) - split) + 1e-6 * Math.abs(a + b - 32));
  const span = (size, spider) => Math.asin(size * a) + Math.asin(size * b) + 2 * Math.asin(size * spider);
  let [low, high] = [0, Math.sin(WIDEST_CONE) / Math.max(a, b)];
  const spider = range(10, 36, 2).find((each) => span(high, each) >= Math.PI);
  for (let round = 0; round < 50; round++) {
    const middle = (low + high) / 2;
    if (span(middle, spider) < Math.PI) low = middle;
    else high = middle;
  }
  return [a, b, spider].map((teeth) => ({ teeth, cone: Math.asin(low * teeth), distance: 1, face: 0.36 }));
}

export class Mechanism {
  constructor(ratio, split) {
    const [pinion, ring] = finalDrive(ratio);
    const [sideA, sideB, spider] = gearSet(split);
    this.gears = { pinion, ring, sideA, sideB, spider };
    for (const gear of Object.values(this.gears)) {
      const root = gear.cone - (1.9 * Math.sin(gear.cone)) / gear.teeth;
      gear.back = gear.distance * Math.cos(root) + (gear === ring ? 0.16 : 0.07);
    }
    this.half = Math.max(sideA.back, sideB.back) + 0.42;
    // The ring's web closes the cage on side A.
    this.apex = [(ring.distance - ring.face) * Math.cos(ring.cone) - this.half, 0, 0];
    this.split = sideB.teeth / (sideA.teeth + sideB.teeth);
    this.isExact = Math.abs(this.split - split) < 1e-6 && Math.abs(ring.teeth / pinion.teeth / ratio - 1) < 1e-6;
    this.ends = { sideA: this.half + 1.4, sideB: this.half + 1, pinion: pinion.back + 0.9 };
    this.size = Math.max(2.9, RING_RADIUS / Math.min(ratio, 1) + 1.9 * Number(ratio < 2));
  }

  /** Each solid, with the body that carries it and the name of its colour. */
  solids() {
    const { pinion, ring, sideA, sideB, spider } = this.gears;
    const { half, ends } = this;
    const shaft = (gear, end) => [
      ...bevelGear(gear),
      ...cylinder(0.17, gear.back, end, true),
      ...cylinder(0.42, end, end + 0.12, true),
    ];
    const plates = (gear, first) =>
      [first, first + 2, first + 4].flatMap((place) => {
        const start = gear.back + 0.03 + 0.062 * place;
        return cylinder(first ? 0.6 : 0.54, start, start + 0.05, true);
      });
    const lean = sideA.cone + spider.cone;
    const pin = [...bevelGear(spider), ...cylinder(0.085, 0, (CAGE + 0.17) / Math.sin(lean))];
    const cage = [
      ...[1, -1].flatMap((sign) => bar([sign * CAGE, sign * (CAGE + 0.11)], [-0.19, 0.19], [-half, half + 0.1])),
      ...bar([-CAGE - 0.11, CAGE + 0.11], [-0.19, 0.19], [-half - 0.12, -half]),
      ...cylinder(0.36, -half - 0.3, -half + 0.01),
    ];
    return [
      { body: "pinion", colour: "purple", corners: shaft(pinion, ends.pinion) },
      { body: "ring", colour: "steel", corners: bevelGear(ring) },
      { body: "carrier", colour: "cage", corners: cage },
      { body: "sideA", colour: "left", corners: shaft(sideA, ends.sideA) },
      { body: "sideB", colour: "right", corners: shaft(sideB, ends.sideB) },
      { body: "spider", colour: "spider", corners: pin },
      { body: "otherSpider", colour: "spider", corners: pin },
      // The plates turn by turns with a side gear and with the carrier.
      { body: "sideA", colour: "lock", corners: plates(sideA, 0) },
      { body: "sideB", colour: "lock", corners: plates(sideB, 0) },
      { body: "carrier", colour: "lock", corners: plates(sideA, 1) },
      { body: "carrierB", colour: "lock", corners: plates(sideB, 1) },
    ];
  }

  /** Where each body is, once the sides have rolled forwards by these angles. */
  pose(angleA, angleB) {
    const { pinion, ring, sideA, spider } = this.gears;
    const carrier = (1 - this.split) * angleA + this.split * angleB;
    // A gear meets its mate's tooth with a gap, and turns the other way.
    const mate = (driven, driver, angle) => (Math.PI - driver.teeth * angle) / driven.teeth;
    const lean = sideA.cone + spider.cone;
    const [cos, sin] = [Math.cos(lean), Math.sin(lean)];
    const onPin = frame(ORIGIN, [-cos, sin, 0], [-sin, -cos, 0], mate(spider, sideA, angleA - carrier));
    return {
      pinion: frame(this.apex, AHEAD, LEFT, mate(pinion, ring, carrier)),
      ring: frame(this.apex, LEFT, AHEAD, carrier),
      carrier: frame(ORIGIN, LEFT, UP, carrier),
      carrierB: frame(ORIGIN, RIGHT, UP, -carrier),
      sideA: frame(ORIGIN, LEFT, UP, angleA),
      sideB: frame(ORIGIN, RIGHT, UP, -angleB),
      spider: aboutX(-carrier).multiplySelf(onPin),
      otherSpider: aboutX(Math.PI - carrier).multiplySelf(onPin),
    };
  }
}
