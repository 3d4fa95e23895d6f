// A card for each scenario, under the question that it answers, and the list that puts a second one beside it.
import { byId, html, set } from "./dom.js";

const LEADING = 4;
const UNASKED = "Other scenarios";

/** `pick(side, key)` hears of the reader's choice. Returns the function that marks the two on show. */
export function startCards(scenarios, pick) {
  const cards = new Map(scenarios.map((scenario, place) => [scenario, card(scenario, place >= LEADING, pick)]));
  const cardsOf = (some) => some.map((scenario) => cards.get(scenario));
  const byQuestion = (some) => [...Map.groupBy(some, ({ question }) => question || UNASKED)];
  const others = scenarios.slice(LEADING);
  byId("leading").append(...cardsOf(scenarios.slice(0, LEADING)));
  for (const [question, some] of byQuestion(others)) {
    byId("others").append(html("h4", {}, question), html("ul", { class: "choices" }, cardsOf(some)));
  }
  byId("more").hidden = !others.length;
  byId("more-count").textContent = `${others.length} more`;

  const beside = byId("beside");
  const options = (some) => some.map(({ key, title }) => html("option", { value: key }, title));
  const groups = byQuestion(scenarios).map(([label, some]) => html("optgroup", { label }, options(some)));
  beside.append(...(others.length ? groups : options(scenarios)));
  beside.addEventListener("change", () => pick(1, beside.value || null));

  return (first, second) => {
    beside.value = second ?? "";
    for (const [{ key }, each] of cards) {
      set(each.firstChild, { "aria-pressed": String(key === first) });
      set(each.lastChild, { "aria-pressed": String(key === second) });
    }
  };
}

function card({ key, title, sentence, failure }, isFolded, pick) {
  const choose = (side, choice) => {
    pick(side, choice);
    if (isFolded) {
      byId("more").open = false;
      byId("scenarios").scrollIntoView({ block: "start", behavior: "instant" });
    }
  };
  const second = html(
    "button",
    {
      type: "button",
      class: "second",
      title: "Play side by side",
      "aria-label": `Play ${title} side by side`,
      click: () => choose(1, second.getAttribute("aria-pressed") === "true" ? null : key),
    },
    html("span", { class: "halves" }),
  );
  const first = html(
    "button",
    { type: "button", class: "first", click: () => choose(0, key) },
    html("strong", {}, title),
    html("span", {}, sentence),
    failure && html("em", { class: "verdict", "data-passed": "false" }, "Failed"),
  );
  return html("li", { class: "choice", "data-name": key }, first, second);
}
