// What a whole run came to: its events and its summary.
import { html } from "./dom.js";
import { counted, significant } from "./format.js";

const MOST_LISTED = 300;

export function listEvents(holder, run, player) {
  const items = run.events.slice(0, MOST_LISTED).map(([time, part, mode]) => {
    const button = html(
      "button",
      { type: "button", click: () => player.visit(run, time) },
      html("span", { class: "number" }, `${significant(time, 5)} s`),
      html("span", {}, run.frictions[part]),
      html("span", { class: "pill", "data-mode": mode }, mode),
    );
    return html("li", {}, button);
  });
  const unlisted = run.allEvents - items.length;
  if (unlisted) items.push(html("li", { class: "quiet" }, `and ${counted(unlisted, "more event")}`));
  if (!items.length) items.push(html("li", { class: "quiet" }, "Nothing in this model sticks or slips."));
  holder.replaceChildren(...items);
}

export function listSummary(holder, run) {
  const rows = run.summary.map(([label, value, unit]) => {
    const figure = value === null ? ["not reached", ""] : [significant(value), unit];
    const parts = [html("span", { class: "number" }, figure[0]), html("span", { class: "unit" }, figure[1])];
    return html("div", {}, html("dt", {}, label), html("dd", {}, parts));
  });
  holder.replaceChildren(...rows);
  holder.parentElement.hidden = !rows.length;
}

export function provenance(run) {
  const { model, solver, tolerance } = run.origin;
  const kept = run.times.length < run.allRows ? `${run.times.length.toLocaleString("en")} of its ` : "";
  const rows = counted(run.allRows, "row");
  return `${model}, ${solver} solver, tolerance ${significant(tolerance)}. The page holds ${kept || "all "}${rows}.`;
}
