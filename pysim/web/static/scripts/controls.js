// The live page's controls. Their names, ranges and units are the model's.
import { byId, html, set } from "./dom.js";

const STEPS = 1000;
const HINT = "Preload, ramp angles and bias ratio come with the types that have them.";
const rounded = (value, digits) => Number(value.toPrecision(digits));

/** A range that is wide beside its usual values is stretched near zero, where they lie. */
function travel({ kind, slider: [low, high], unit }) {
  const power = kind === "radius" ? 3 : low === 0 && high > 1 && unit !== "°" ? 2 : 1;
  const warp = (value, exponent) => Math.sign(value) * Math.abs(value) ** exponent;
  const [from, to] = [warp(low, 1 / power), warp(high, 1 / power)];
  // A left turn is to the left.
  const [first, last] = kind === "radius" ? [to, from] : [from, to];
  return {
    place: (value) => (STEPS * (warp(value, 1 / power) - first)) / (last - first),
    value: (place) => warp(first + ((last - first) * place) / STEPS, power),
  };
}

function numberField(control, change) {
  const isRadius = control.kind === "radius";
  const flip = (value) => (isRadius && value ? 1 / value : value);
  const box = html("input", { type: "number", step: "any", placeholder: isRadius ? "straight" : null });
  const slider = control.slider && html("input", { type: "range", min: 0, max: STEPS, "aria-label": control.label });
  const scale = slider && travel(control);
  const fill = (value) => {
    box.value = value === null || (isRadius && !value) ? "" : rounded(flip(value), 10);
  };
  const slide = (value) => {
    if (!slider) return;
    slider.value = scale.place(value);
    set(slider, { "aria-valuetext": box.value || box.placeholder });
  };
  box.addEventListener("change", () => {
    const isStraight = isRadius && box.value === "" && !box.validity.badInput;
    const value = isStraight ? 0 : box.value === "" ? "" : flip(box.valueAsNumber);
    change(value);
    if (value !== "") slide(value);
  });
  slider?.addEventListener("input", () => {
    const exact = scale.value(Number(slider.value));
    const near = isRadius && Math.abs(exact) < 1e-3 ? 0 : flip(rounded(flip(exact), 3));
    const value = Math.min(control.slider[1], Math.max(control.slider[0], near));
    fill(value);
    set(slider, { "aria-valuetext": box.value || box.placeholder });
    change(value);
  });
  const show = (value) => {
    fill(value);
    slide(value);
  };
  return { input: box, unit: isRadius ? "m" : control.unit, slider, show };
}

function choiceField(control, change) {
  const options = control.choices.map((each) => html("option", {}, each));
  const input = html("select", { change: () => change(input.value) }, options);
  return { input, show: (value) => Object.assign(input, { value }) };
}

function switchField(_, change) {
  const input = html("input", { type: "checkbox", change: () => change(input.checked) });
  return { input, show: (checked) => Object.assign(input, { checked }) };
}

function ends({ kind, slider, unit }) {
  const texts =
    kind === "radius" ? ["left", "straight", "right"] : slider.map((end) => `${end}${unit === "°" ? "" : " "}${unit}`);
  return html(
    "div",
    { class: "ends" },
    texts.map((text) => html("span", {}, text)),
  );
}

function field(control, change) {
  const make = { choice: choiceField, switch: switchField }[control.kind] ?? numberField;
  const { input, unit, slider, show } = make(control, (value) => change(control.name, value));
  const limits = [control.minimum, control.maximum].some(Number.isFinite)
    ? ` (${control.minimum ?? "−∞"} to ${control.maximum ?? "∞"})`
    : "";
  const label = html("label", {}, html("span", {}, control.label ?? control.name), input);
  if (unit !== undefined) label.append(html("span", { class: "unit" }, unit));
  const title = `${control.name}: ${control.description}${limits}`;
  const root = html("div", { class: "control", title, "data-name": control.name }, label);
  if (slider) root.append(slider, ends(control));
  if (!control.label) root.append(html("p", { class: "quiet" }, control.description + limits));
  else if (control.choices) root.append(html("p", { class: "quiet hint" }, HINT));
  return { root, show };
}

export class Controls {
  #fields = new Map();

  constructor(change) {
    this.change = change;
    byId("control-filter").addEventListener("input", () => this.#filter());
  }

  /** A control that stays is left in place, so that a drag or the focus is not broken. */
  show(controls, isSettled) {
    const fields = new Map();
    for (const { value, ...control } of controls) {
      const key = JSON.stringify(control);
      const known = this.#fields.get(key);
      const each = known ?? { ...field(control, this.change), isMain: Boolean(control.label) };
      if (!known || (isSettled && (each.value !== value || each.root.dataset.refused))) {
        each.show(value);
        each.value = value;
      }
      fields.set(key, each);
    }
    for (const [key, { root }] of this.#fields) if (!fields.has(key)) root.remove();
    for (const isMain of [true, false]) {
      const holder = byId(isMain ? "main-controls" : "other-controls");
      const roots = [...fields.values()].filter((each) => each.isMain === isMain).map(({ root }) => root);
      for (const [place, root] of roots.entries()) {
        if (holder.children[place] !== root) holder.insertBefore(root, holder.children[place] ?? null);
      }
    }
    this.#fields = fields;
    if (!byId("main-controls").firstChild) byId("all-controls").open = true;
    this.#filter();
  }

  clear() {
    for (const { root } of this.#fields.values()) root.remove();
    this.#fields.clear();
  }

  /** Marks the controls whose values were refused. */
  blame(names) {
    for (const { root } of this.#fields.values()) set(root, { "data-refused": names.includes(root.dataset.name) });
  }

  #filter() {
    const word = byId("control-filter").value.trim().toLowerCase();
    for (const each of byId("other-controls").children) each.hidden = !each.title.toLowerCase().includes(word);
  }
}
