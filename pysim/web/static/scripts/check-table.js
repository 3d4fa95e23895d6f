// The table of checks. Failures come first, and are told at the top of the page too.
import { byId, html, set, write } from "./dom.js";
import { counted, significant } from "./format.js";

export function startChecks() {
  byId("check-filter").addEventListener("input", filter);
}

export function showChecks(checks) {
  const failed = checks.filter((check) => !check[4]);
  const total = counted(checks.length, "check");
  const verdict = failed.length ? `${failed.length} of ${total} failed` : `${total} passed`;
  for (const id of ["verdict", "check-verdict"]) {
    write(byId(id), checks.length ? verdict : "Nothing to check");
    set(byId(id), { "data-passed": checks.length ? String(!failed.length) : null, hidden: false });
  }
  byId("check-rows").replaceChildren(...[...failed, ...checks.filter((check) => check[4])].map(row));
  filter();
}

function row([name, value, expected, tolerance, passed]) {
  const cell = (label, number) => html("td", { class: "number", "data-label": label }, significant(number, 7));
  const verdict = html("span", { class: "verdict", "data-passed": String(passed) }, passed ? "passed" : "FAILED");
  return html(
    "tr",
    { "data-passed": String(passed) },
    html("th", { scope: "row" }, name),
    [cell("value", value), cell("expected", expected), cell("tolerance", tolerance)],
    html("td", {}, verdict),
  );
}

function filter() {
  const word = byId("check-filter").value.trim().toLowerCase();
  for (const each of byId("check-rows").children) {
    each.hidden = !each.firstChild.textContent.toLowerCase().includes(word);
  }
}
