// A button for each scenario, and the list that puts a second one beside it.
import { byId, html, set } from "./dom.js";

const LEADING = 4;

export function startChooser(scenarios, choose) {
  const cards = scenarios.map((scenario, place) => card(scenario, place, choose));
  byId("leading").append(...cards.slice(0, LEADING));
  byId("others").append(...cards.slice(LEADING));
  byId("more").hidden = cards.length <= LEADING;
  byId("more-count").textContent = `${cards.length - LEADING} more`;

  const beside = byId("beside");
  beside.append(...scenarios.map(({ title }, place) => html("option", { value: place }, title)));
  beside.addEventListener("change", () => choose(1, beside.value === "" ? null : Number(beside.value)));

  return (chosen) => {
    beside.value = chosen[1] ?? "";
    cards.forEach((each, place) => {
      set(each.firstChild, { "aria-pressed": String(place === chosen[0]) });
      set(each.lastChild, { "aria-pressed": String(place === chosen[1]) });
    });
  };
}

function card({ name, title, sentence }, place, choose) {
  const pick = (side, choice) => {
    choose(side, choice);
    if (place >= LEADING) {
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
      click: () => pick(1, second.getAttribute("aria-pressed") === "true" ? null : place),
    },
    html("span", { class: "halves" }),
  );
  const first = html(
    "button",
    { type: "button", class: "first", click: () => pick(0, place) },
    html("strong", {}, title),
    html("span", {}, sentence),
  );
  return html("li", { class: "choice", "data-name": name }, first, second);
}
