// What a whole run came to: its cautions, events and summary, and the values that it used.
import { html, write } from "./dom.js";
import { counted, significant } from "./format.js";

const MOST_LISTED = 300;

export function listCautions(holder, cautions) {
  holder.replaceChildren(...cautions.map((text) => html("li", {}, html("strong", {}, "Caution: "), text)));
}

/** The list is long, so it is filled only while it is open. */
export function listValues(details, run) {
  if (!run) return;
  const given = run.values.filter(([, , origin]) => origin !== null).length;
  const summary = `All ${counted(run.values.length, "value")} of this run${given ? `, with the ${given} given first` : ""}`;
  write(details.querySelector("summary"), summary);
  details.hidden = !run.values.length;
  const rows = (details.open ? run.values : []).map(([name, text, origin]) => {
    const remark = origin !== null && html("span", { class: "quiet" }, origin ? `from ${origin}` : "given");
    return html("li", {}, html("code", {}, name), html("b", {}, text), remark);
  });
  details.querySelector("ul").replaceChildren(...rows);
}

/** The tables of a comparison or a fit. */
export function listTables(holder, run) {
  const line = (tag, texts) =>
    html(
      "tr",
      {},
      texts.map((text) => html(tag, {}, text)),
    );
  const table = ({ title, heads, rows }) =>
    html(
      "section",
      {},
      html("h4", {}, title),
      html(
        "table",
        {},
        line("th", heads),
        rows.map((row) => line("td", row)),
      ),
    );
  holder.replaceChildren(...run.tables.map(table));
}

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
    const figure = value === null ? [unit === "s" ? "not reached" : "none", ""] : [significant(value), unit];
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
