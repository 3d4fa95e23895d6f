// Light or dark: the system's choice, until the reader makes another.
import { byId } from "./dom.js";

const listeners = [];
const colours = new Map();

function apply(isDark) {
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  colours.clear();
  for (const listener of listeners) listener();
}

export function startTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  system.addEventListener("change", () => apply(system.matches));
  byId("theme").addEventListener("click", () => apply(document.documentElement.dataset.theme !== "dark"));
  apply(system.matches);
}

export function onTheme(listener) {
  listeners.push(listener);
}

/** The value of one of the style sheet's colours, for what CSS does not paint. */
export function colour(name) {
  if (!colours.has(name)) {
    colours.set(name, getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim());
  }
  return colours.get(name);
}
