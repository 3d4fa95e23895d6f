// What drives the car in the driveline view: an engine with its clutch and gearbox, or motors.
import { clamp, set } from "./dom.js";
import { fixed } from "./format.js";
import { member } from "./run.js";
import { box, drum, label, line } from "./shapes.js";

/** Adds the car's power units to a Drawing, and what shares one of them between two axles. */
export function drawPowerUnits(drawing) {
  const { units, battery } = drawing.run.car;
  if (battery) drawBattery(drawing, battery);
  for (const unit of units) {
    const wheels = drawing.wheels.filter(({ part }) => unit.wheels.includes(part));
    if (unit.isEngine || wheels.length > 2) drawEngine(drawing, unit, wheels);
    else drawMotor(drawing, unit, wheels);
  }
}

function drawEngine(drawing, unit, wheels) {
  const { layers, axleAt } = drawing;
  const isInLine = wheels.every(({ y }) => y === axleAt.rear);
  const x = isInLine ? 0 : -52;
  const [engine, clutch, gearbox] = isInLine ? [-190, -88, -28] : [-52, 10, 52];
  const end = gearbox + 38;
  line(layers.shafts, "shaft", [x, engine], [x, end]);
  if (isInLine) {
    const speed = unit.gearbox ? member(unit.gearbox, "outputSpeed") : member(unit.source, "speed");
    line(layers.shafts, "shaft", [0, end], [0, axleAt.rear]);
    drawing.turn(drum(layers.parts, "steel", 0, 72, 13, 112, { across: false, ribs: 4 }), speed);
    const { differential } = drawing.run.car.axles.at(-1);
    if (differential) drawing.torque(22, 2, 180, member(differential, "carrierTorque"));
  } else {
    drawTransfer(drawing, [x, end], wheels.length > 2);
  }

  const [width, length] = isInLine ? [72, 104] : [56, 70];
  box(layers.parts, unit.isEngine ? "block" : "motor", x, engine, width, length, 9);
  for (const side of unit.isEngine ? [-1, 1] : []) {
    for (const row of [-1, 0, 1]) {
      box(layers.parts, "bore", x + side * width * 0.31, engine + row * length * 0.29, width / 4, length / 4.6, 6);
    }
  }
  const crank = drum(layers.parts, "steel", x, engine, width * 0.28, length - 12, { across: false, ribs: 5 });
  drawing.turn(crank, member(unit.source, "speed"));
  if (unit.gearbox) drawGearbox(drawing, unit.gearbox, x, gearbox, isInLine ? 56 : 40);

  const hasRoom = drawing.wheels.every(({ y }) => y === axleAt.rear);
  sourceTag(drawing, unit, -drawing.tagX, hasRoom ? -100 : -62);
  if (!unit.clutch) return;
  const speeds = [member(unit.source, "speed"), unit.gearbox && member(unit.gearbox, "inputSpeed")];
  const discs = [-8, 8].map((offset, place) => {
    const disc = drum(layers.parts, "steel", x, clutch + offset, width - 4, 9, { across: false });
    if (speeds[place]) drawing.turn(disc, speeds[place]);
    return box(layers.parts, "plate", x, clutch + offset / 4, width - 10, 4, 0);
  });
  const [tagX, top] = hasRoom ? [drawing.tagX, -100] : [-drawing.tagX, 18];
  drawing.tag(tagX, top, 76, unit.labels.clutch);
  drawing.value("", tagX, top + 40, member(unit.clutch, "torque"));
  // A torque converter carries torque while its lock-up clutch is free.
  const hasFluid = drawing.run.has(member(unit.clutch, "pumpTorque"));
  drawing.state(unit.clutch, discs, tagX, top + 59, (mode) => (hasFluid && mode === "free" ? "unlocked" : mode));
}

/** The shafts from a gearbox that lies beside the middle of the car, to the front axle or to both. */
function drawTransfer(drawing, [x, end], drivesBoth) {
  const { layers, axleAt, tagX } = drawing;
  const { centre } = drawing.run.car;
  line(layers.shafts, "shaft", [x, end], [-8, end], [-8, 20], [28, 20]);
  line(layers.shafts, "shaft", [28, drivesBoth ? 108 : 20], [28, -95], [0, -112], [0, axleAt.front]);
  if (drivesBoth) line(layers.shafts, "shaft", [28, 108], [0, 125], [0, axleAt.rear]);
  if (!centre) return;
  const { part, form, clutchSide, sides } = drawing.run.differentials.find((each) => each.part === centre);
  const feeds = form === "clutch" && sides["AB".indexOf(clutchSide)].toLowerCase();
  drawing.tag(tagX, -18, 76, feeds ? `To the ${feeds}` : "Centre");
  drawing.value("", tagX, 22, member(part, feeds ? `torque${clutchSide}` : "carrierTorque"));
  if (feeds) {
    const y = feeds === "rear" ? 66 : -30;
    box(layers.parts, "housing", 28, y, 44, 34, 8);
    const plates = [-8, 0, 8].map((offset) => box(layers.parts, "plate", 28, y + offset, 30, 5, 1));
    drawing.state(part, plates, tagX, 41);
  } else {
    drawing.differential(part, 28, 20, 90, [tagX, 41]);
  }
  drawing.torque(58, -26, 0, member(part, "torqueA"));
  drawing.torque(58, 68, 180, member(part, "torqueB"));
}

function drawGearbox({ run, layers, updates }, part, x, y, length) {
  const housing = box(layers.parts, "block", x, y, 44, length, 7);
  const gear = label(layers.parts, "gear", x, y + 6);
  updates.push(({ row }) => {
    const number = run.has(member(part, "gear")) ? run.column(member(part, "gear"))[row] : 1;
    gear(number < 0 ? "R" : String(number || "N"));
    set(housing, { "data-mode": run.mode(part, row) });
  });
}

/** A motor lies beside its wheel, or next to its axle's differential. */
function drawMotor(drawing, unit, wheels) {
  const { layers } = drawing;
  const [{ x: wheelX, y: axle }] = wheels;
  const isOfWheel = wheels.length === 1;
  const [x, y] = isOfWheel ? [0.38 * wheelX, axle] : [0, axle - Math.sign(axle) * 88];
  if (!isOfWheel) line(layers.shafts, "shaft", [x, y], [x, axle]);
  box(layers.parts, "motor", x, y, 56, 52, 10);
  const [width, length] = isOfWheel ? [44, 24] : [24, 40];
  const rotor = drum(layers.parts, "steel", x, y, width, length, { across: isOfWheel, ribs: 6 });
  drawing.turn(rotor, member(unit.source, "speed"));
  const isSecond = drawing.run.car.units.indexOf(unit) > 0;
  if (!isOfWheel) sourceTag(drawing, unit, isSecond ? drawing.tagX : -drawing.tagX, -62);
}

/** The battery lies in the floor, away from the axle that a motor is next to. Its fill is its charge. */
function drawBattery(drawing, part) {
  const { run, layers, tagX } = drawing;
  const places = new Set(run.car.axles.filter(({ differential }) => differential).map(({ place }) => place));
  const [y, width, length] = [8 + 42 * (places.has("front") - places.has("rear")), 132, 140];
  box(layers.body, "housing", 0, y, width, length, 10);
  const fill = box(layers.body, "charge", 0, y, width - 12, 0, 5);
  drawing.tag(-tagX, 18, 72, "Battery");
  const say = label(layers.words, "", -tagX, 59);
  drawing.value("", -tagX, 79, member(part, "power"));
  drawing.updates.push(({ row }) => {
    const charge = run.column(member(part, "charge"))[row];
    const height = (length - 12) * clamp(charge, 0, 1);
    set(fill, { y: y + length / 2 - 6 - height, height });
    say(`${fixed(100 * charge, 1)} % full`);
  });
}

function sourceTag(drawing, { source, labels }, x, top) {
  const { run } = drawing;
  const isIdeal = !["speed", "torque"].every((name) => run.has(member(source, name)));
  const title = drawing.tag(x, top, isIdeal ? 52 : 72, labels.source);
  if (isIdeal) return label(drawing.layers.words, "faint", x, top + 40, "ideal source");
  const running = member(source, "running");
  const isDead = (row) => run.has(running) && !run.column(running)[row];
  drawing.updates.push(({ row }) => title(isDead(row) ? `${labels.source} off` : labels.source));
  drawing.value("", x, top + 41, member(source, "speed"));
  drawing.value("", x, top + 61, member(source, "torque"));
}
