// The car from above, heading up the page.
import { clamp, set, svg } from "./dom.js";
import { significant } from "./format.js";
import { gripAt, map, road } from "./rolling-road.js";
import { lockWord } from "./run.js";
import { arrow, badge, box, cog, dial, drum, label, line } from "./shapes.js";

const HALF_TRACK = 108;
const AXLES = { front: -150, rear: 165 };
const TAG = { x: 189, width: 112 };
const LONGEST_TORQUE = 72;
const BODY =
  "M0-272C52-272 84-262 88-222L90-100Q84 0 90 110L88 232C86 256 52 262 0 262C-52 262-86 256-88 232L-90 110Q-84 0-90-100L-88-222C-84-262-52-272 0-272Z";

/** Draws the car into the element, and returns the function that shows a moment of the run. */
export function drivelineView(root, run, peers) {
  const drawing = new Drawing(run, peers);
  root.replaceChildren(...Object.values(drawing.layers));
  return (moment) => {
    for (const update of drawing.updates) update(moment);
  };
}

const wheelsOf = (run) => run.car?.axles.flatMap((axle) => axle.wheels) ?? [];

class Drawing {
  layers = Object.fromEntries(
    ["road", "body", "shafts", "parts", "forces", "words"].map((name) => [name, svg("g", { class: name })]),
  );
  updates = [];

  constructor(run, peers) {
    const { car } = run;
    this.run = run;
    // The runs on show share one scale of arrows. The floor keeps a force of nearly nothing small.
    const sizes = peers.flatMap((each) =>
      wheelsOf(each).flatMap(({ part }) => [each.peak(`${part}.force`), each.column(`${part}.load`)[0] / 10]),
    );
    const drivesFront = peers.some((each) => each.car?.axles[0].place === "front");
    this.longestThrust = drivesFront ? 88 : 170;
    this.fullThrust = Math.max(...sizes, 1e-9);
    this.fullTorque = this.fullThrust * wheelsOf(run)[0].radius;
    this.scale = (2 * HALF_TRACK) / car.track;

    const wheels = car.axles.flatMap(({ place, wheels: pair }) =>
      pair.map((wheel, side) => ({ ...wheel, x: side ? HALF_TRACK : -HALF_TRACK, y: AXLES[place] })),
    );
    // The model has no steering, so only front wheels that are not driven are drawn turned.
    const pivot = car.axles[0].place === "rear" ? AXLES.rear : 0;
    this.updates.push(road(this.layers.road, wheels, this.scale, pivot));
    this.layers.body.append(svg("path", { class: "shell", d: BODY }));
    for (const [place, y] of Object.entries(AXLES)) {
      const axle = car.axles.find((each) => each.place === place);
      if (axle) this.drivenAxle(axle, y);
      else this.idleAxle(y, pivot);
    }
    this.powerUnit();
    this.surroundings();
  }

  /** Makes a part follow the integral of one of the run's speeds. */
  turn(update, speed) {
    this.updates.push((moment) => update(moment.moved(speed), moment.stride(speed)));
  }

  value(kind, x, y, name) {
    const { run } = this;
    const say = label(this.layers.words, kind, x, y);
    const decimals = name === "body.speed" || run.peak(name) < 10 ? 1 : 0;
    this.updates.push(({ row }) => say(`${run.text(name, row, decimals)} ${run.units[name]}`));
  }

  state(part, nodes, x, y, word = (mode) => mode) {
    const say = badge(this.layers.words, x, y);
    this.updates.push(({ row }) => {
      const mode = this.run.mode(part, row);
      for (const node of nodes) set(node, { "data-mode": mode });
      say(mode, word(mode));
    });
  }

  /** The carrier's arrow has half the scale, since it feeds two. */
  torque(x, y, bearing, name) {
    const full = this.fullTorque * (name.endsWith("carrierTorque") ? 2 : 1);
    const point = arrow(this.layers.forces, "torque", x, y, bearing, 7);
    this.updates.push(({ row }) => {
      point(LONGEST_TORQUE * clamp(this.run.column(name)[row] / full, -1.1, 1.1), 0);
    });
  }

  idleAxle(y, pivot) {
    line(this.layers.shafts, "beam", [-HALF_TRACK, y], [HALF_TRACK, y]);
    for (const x of [-HALF_TRACK, HALF_TRACK]) {
      const group = this.layers.parts.appendChild(svg("g"));
      const roll = drum(group, "tyre idle", x, y, 30, 78, { ribs: 12, rx: 9 });
      const { radius } = wheelsOf(this.run)[0];
      this.updates.push((moment) => {
        const steer = Math.atan((moment.moved("curvature") * Math.min(y - pivot, 0)) / this.scale);
        set(group, { transform: `rotate(${((180 * steer) / Math.PI).toFixed(1)} ${x} ${y})` });
        roll(moment.moved("position") / radius, moment.stride("position") / radius);
      });
    }
  }

  drivenAxle({ differential, wheels, place }, y) {
    line(this.layers.shafts, "shaft", [-HALF_TRACK, y], [HALF_TRACK, y]);
    const outward = place === "front" ? -1 : 1;
    this.differential(differential, 0, y, 0, [0, y + outward * 46]);
    wheels.forEach((wheel, index) => {
      const [side, sign, letter] = index ? ["right", 1, "B"] : ["left", -1, "A"];
      this.wheel(wheel, side, sign * HALF_TRACK, y, `${differential}.torque${letter}`);
      this.torque(sign * 14, y - outward * 42, sign * 90, `${differential}.torque${letter}`);
    });
  }

  wheel({ part, label: name, brake, road: table }, side, x, y, torque) {
    const { run, layers } = this;
    this.turn(drum(layers.parts, `tyre ${side}`, x, y, 34, 84, { ribs: 12, rx: 10 }), `${part}.speed`);
    const point = arrow(layers.forces, side, x, y, 0, 11);
    this.updates.push(({ row }) => {
      point((this.longestThrust * run.column(`${part}.force`)[row]) / this.fullThrust, 46);
    });

    const middle = Math.sign(x) * TAG.x;
    const top = y - 62;
    this.tag(middle, top, brake ? 144 : 120, name.replace(" wheel", ""), side);
    this.turn(dial(layers.words, side, middle - 33, top + 37, 11), `${part}.speed`);
    const say = label(layers.words, "faint", middle + 15, top + 42);
    this.updates.push((moment) => say(`grip ${significant(gripAt(table, moment.moved(`${part}.groundSpeed`)), 2)}`));
    this.value("strong", middle, top + 69, `${part}.speed`);
    this.value("", middle, top + 89, torque);
    this.value("", middle, top + 109, `${part}.force`);
    if (brake) {
      const disc = box(layers.parts, "plate", x - Math.sign(x) * 24, y, 7, 40, 2);
      const words = { free: "no brake", slipping: "braking", stuck: "held" };
      this.state(brake, [disc], middle, top + 128, (mode) => words[mode]);
    }
  }

  /** The gears are drawn with side A on the left; `bearing` turns a centre differential to lie along the car. */
  differential(part, x, y, bearing, badgeAt) {
    const facts = this.run.differentials.find((each) => each.part === part);
    const group = this.layers.parts.appendChild(svg("g", { transform: `translate(${x} ${y}) rotate(${bearing})` }));
    box(group, "housing", 0, 0, 78, 50, 12);
    this.turn(drum(group, "ring", -36, 0, 11, 62, { ribs: 14 }), `${part}.carrierSpeed`);
    this.turn(drum(group, "left", -17, 0, 9, 34, { ribs: 8 }), `${part}.speedA`);
    this.turn(drum(group, "right", 17, 0, 9, 34, { ribs: 8 }), `${part}.speedB`);
    const spin = cog(group, 0, 0, 13);
    this.updates.push((moment) => spin(0.8 * (moment.moved(`${part}.speedA`) - moment.moved(`${part}.speedB`))));
    const plates = facts.kind === "Open" ? [] : [-26, 26].map((place) => box(group, "plate", place, 0, 6, 30, 1));
    this.state(part, plates, ...badgeAt, (mode) => lockWord(facts, mode));
  }

  powerUnit() {
    const { run, layers } = this;
    const { centre, axles } = run.car;
    const isInLine = !centre && axles[0].place === "rear";
    const x = isInLine ? 0 : -52;
    const [engine, clutch, gearbox] = isInLine ? [-190, -88, -28] : [-52, 10, 52];
    const length = isInLine ? 104 : 70;
    const end = gearbox + 38;
    line(layers.shafts, "shaft", [x, engine], [x, end]);
    if (isInLine) {
      line(layers.shafts, "shaft", [0, end], [0, AXLES.rear]);
      this.turn(drum(layers.parts, "steel", 0, 72, 13, 112, { across: false, ribs: 4 }), "gearbox.outputSpeed");
      this.torque(22, 2, 180, `${axles[0].differential}.carrierTorque`);
    } else {
      line(layers.shafts, "shaft", [x, end], [-8, end], [-8, 20], [centre ? 10 : 28, 20]);
      line(layers.shafts, "shaft", [28, centre ? 108 : 20], [28, -95], [0, -112], [0, AXLES.front]);
    }
    if (centre) {
      line(layers.shafts, "shaft", [28, 108], [0, 125], [0, AXLES.rear]);
      this.tag(TAG.x, -18, 76, "Centre");
      this.value("", TAG.x, 22, `${centre}.carrierTorque`);
      this.differential(centre, 28, 20, 90, [TAG.x, 41]);
      this.torque(48, -26, 0, `${centre}.torqueA`);
      this.torque(48, 68, 180, `${centre}.torqueB`);
    }

    const width = isInLine ? 72 : 56;
    box(layers.parts, "block", x, engine, width, length, 9);
    for (const side of [-1, 1]) {
      for (const row of [-1, 0, 1]) {
        box(layers.parts, "bore", x + side * width * 0.31, engine + row * length * 0.29, width / 4, length / 4.6, 6);
      }
    }
    const crank = drum(layers.parts, "steel", x, engine, width * 0.28, length - 12, { across: false, ribs: 5 });
    this.turn(crank, "engine.speed");
    const discs = [-8, 8].map((offset, place) => {
      const speed = place ? "gearbox.inputSpeed" : "engine.speed";
      this.turn(drum(layers.parts, "steel", x, clutch + offset, width - 4, 9, { across: false }), speed);
      return box(layers.parts, "plate", x, clutch + offset / 4, width - 10, 4, 0);
    });
    const housing = box(layers.parts, "block", x, gearbox, 44, isInLine ? 56 : 40, 7);
    const gear = label(layers.parts, "gear", x, gearbox + 6);
    this.updates.push(({ row }) => {
      const number = run.has("gearbox.gear") ? run.column("gearbox.gear")[row] : 1;
      gear(number < 0 ? "R" : String(number || "N"));
      set(housing, { "data-mode": run.mode("gearbox", row) });
    });

    this.powerTags(discs, isInLine);
  }

  powerTags(discs, isInLine) {
    const { run } = this;
    const title = this.tag(-TAG.x, isInLine ? -100 : -62, 72, "Engine");
    const isDead = (row) => run.has("engine.running") && !run.column("engine.running")[row];
    this.updates.push(({ row }) => title(isDead(row) ? "Engine off" : "Engine"));
    this.value("", -TAG.x, isInLine ? -59 : -21, "engine.speed");
    this.value("", -TAG.x, isInLine ? -39 : -1, "engine.torque");
    const [x, top] = isInLine ? [TAG.x, -100] : [-TAG.x, 18];
    this.tag(x, top, 76, "Clutch");
    this.value("", x, top + 40, "clutch.torque");
    this.state("clutch", discs, x, top + 59);
  }

  /** A card with a heading. Returns the function that changes the heading. */
  tag(x, top, height, heading, side = "") {
    box(this.layers.words, "tag", x, top + height / 2, TAG.width, height, 10);
    return label(this.layers.words, `heading ${side}`, x, top + 19, heading);
  }

  surroundings() {
    const { run, layers } = this;
    const { held, slope } = run.car;
    const notes = [
      held && "speed held",
      slope && `${significant(Math.abs(slope), 3)}° ${slope > 0 ? "up" : "down"}hill`,
    ];
    const text = notes.filter(Boolean).join(", ");
    box(layers.words, "tag", -TAG.x, -254, TAG.width, text ? 50 : 34, 10);
    this.value("large", -TAG.x, text ? -256 : -248, "body.speed");
    label(layers.words, "faint", -TAG.x, -238, text);
    if (run.track("curvature").some(Boolean)) this.updates.push(map(layers.words, run, TAG.x + 20, -248, 68));
  }
}
