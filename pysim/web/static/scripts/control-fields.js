// One control of the live page: a box and its slider, a list, or a switch. Each gives its value as text.
import { clamp, html, set } from "./dom.js";

const STEPS = 1000;
const HINT = "Preload, ramp angles and bias ratio come with the types that have them.";
const BARE_NUMBER = /^[-+−]?[\d.,]*\d[.,]?(e[-+]?\d+)?$/i;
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

/** Between the box, where a bare number is in the unit beside it, and the command line, where that would be SI. */
function spelling({ kind, unitName }) {
  const unit = kind === "radius" ? "m" : unitName;
  const withUnit = (typed) => (unit && BARE_NUMBER.test(typed) ? `${typed} ${unit}` : typed);
  const withoutUnit = (text) => (unit && text.endsWith(` ${unit}`) ? text.slice(0, -unit.length - 1) : text);
  if (kind !== "radius") {
    const isOwn = (text) => BARE_NUMBER.test(withoutUnit(text)) && withUnit(withoutUnit(text)) === text;
    return { text: (typed) => withUnit(typed) || null, typed: withoutUnit, isOwn };
  }
  const radius = (text) => withoutUnit(text.replace(/^1\/\((.*)\)$/, "$1"));
  return {
    text: (typed) => (/^(straight)?$/i.test(typed) ? "0" : `1/(${withUnit(typed)})`),
    typed: (text) => (text === "0" ? "" : radius(text)),
    isOwn: (text) => text === "0" || (text.startsWith("1/(") && BARE_NUMBER.test(radius(text))),
  };
}

function numberField(control, change) {
  const isRadius = control.kind === "radius";
  const flip = (value) => (isRadius && value ? 1 / value : value);
  const numeral = (value) => (value === null || (isRadius && !value) ? "" : String(rounded(flip(value), 10)));
  const spelt = spelling(control);
  const box = html("input", { type: "text", spellcheck: "false", placeholder: isRadius ? "straight" : null });
  const slider = control.slider && html("input", { type: "range", min: 0, max: STEPS, "aria-label": control.label });
  const scale = slider && travel(control);
  let [isTyping, dragged] = [false, null];
  for (const name of ["input", "blur"]) {
    box.addEventListener(name, () => {
      isTyping = name === "input";
    });
  }
  box.addEventListener("change", () => {
    isTyping = false;
    change(spelt.text(box.value.trim()), false);
  });
  slider?.addEventListener("input", () => {
    const exact = scale.value(Number(slider.value));
    const near = isRadius && Math.abs(exact) < 1e-3 ? 0 : flip(rounded(flip(exact), 3));
    dragged = numeral(clamp(near, ...control.slider));
    change(spelt.text(dragged), true);
  });
  const show = (used, text, isAnswered) => {
    // A value in another unit is shown in the box's own, once the server has read it.
    const typed = text === null || (isAnswered && !spelt.isOwn(text)) ? numeral(used) : spelt.typed(text);
    if (!isTyping) box.value = typed;
    if (!slider) return;
    const value = flip(Number(typed.replace(",", ".").replace("−", "-")));
    if (typed !== dragged && Number.isFinite(value)) {
      slider.value = scale.place(value);
      dragged = null;
    }
    set(slider, { "aria-valuetext": typed || box.placeholder });
  };
  return { input: box, unit: isRadius ? "m" : control.unit, slider, show };
}

function choiceField(control, change) {
  const options = control.choices.map((each) => html("option", {}, each));
  const input = html("select", { change: () => change(input.value, false) }, options);
  return { input, show: (used, text) => Object.assign(input, { value: control.choices.includes(text) ? text : used }) };
}

function switchField(_, change) {
  const input = html("input", { type: "checkbox", change: () => change(String(input.checked), false) });
  const show = (used, text, isAnswered) => {
    input.checked = text === null || isAnswered ? used : text === "true";
  };
  return { input, show };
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

/** Returns the element, and `show(used, text, isAnswered)`, where the text is null for a value that is not tuned. */
export function field(control, change) {
  const make = { choice: choiceField, switch: switchField }[control.kind] ?? numberField;
  const { input, unit, slider, show } = make(control, (text, isDrag) => change(control.name, text, isDrag));
  const limits = [control.minimum, control.maximum].some(Number.isFinite)
    ? ` (${control.minimum ?? "−∞"} to ${control.maximum ?? "∞"})`
    : "";
  const label = html("label", {}, html("span", {}, control.label ?? control.name), input);
  if (unit !== undefined) label.append(html("span", { class: "unit" }, unit));
  const title = `${control.name}: ${control.description}${limits}`;
  const root = html("div", { class: "control", title, "data-name": control.name }, label);
  if (slider) root.append(slider, ends(control));
  if (!control.label) root.append(html("p", { class: "quiet" }, control.description + limits));
  else if (control.isBare) root.append(html("p", { class: "quiet hint" }, HINT));
  return { root, show };
}
