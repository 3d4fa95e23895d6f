// All that the reader has chosen, kept in the address. The cards, the controls, the picture and the download follow it.

const CHOICES = ["show", "beside", "view", "differential", "ghost"];
const TUNED = "set.";
// Browsers limit how often the address may be rewritten, and a drag would pass that.
const PAUSE = 350;

export class State extends EventTarget {
  /** The keys of the two scenarios. */
  show = null;
  beside = null;
  /** Each of these is null until the reader chooses. The time is null while it runs, too. */
  view = null;
  differential = null;
  ghost = null;
  time = null;
  /** The first scenario's tuned values, each as text that the command line would take. */
  values = {};
  /** What the address asked for and this page lacks, as a sentence. */
  complaint = "";

  #step = null;
  #timer = null;

  constructor(keys, canTune) {
    super();
    Object.assign(this, { keys, canTune });
    this.#read();
    addEventListener("popstate", () => {
      this.#read();
      this.dispatchEvent(new Event("navigate"));
    });
    for (const name of ["pointerup", "keyup", "leave"]) addEventListener(name, () => this.#write());
  }

  /** Each new `step` is one that Back undoes. Changes with the step of the last, or with none, join that one. */
  change(changes, step = null) {
    this.#step ??= "";
    const isNewStep = step !== null && step !== this.#step;
    if (isNewStep) this.#write();
    Object.assign(this, changes);
    this.#step = step ?? this.#step;
    if (isNewStep) this.#write(true);
    if (this.#timer !== null) return;
    this.#timer = setTimeout(() => {
      this.#timer = null;
      this.#write();
    }, PAUSE);
  }

  /** Changes what is on show, as a step of its own unless `step` says otherwise. */
  choose(changes, step = JSON.stringify(changes)) {
    this.change(changes, step);
    this.dispatchEvent(new Event("choose"));
  }

  #read() {
    const asked = new URLSearchParams(location.hash.slice(1));
    for (const name of CHOICES) this[name] = asked.get(name) || null;
    this.time = Number(asked.get("time")) > 0 ? Number(asked.get("time")) : null;
    const tuned = [...asked].filter(([name]) => name.startsWith(TUNED));
    const missing = [this.show, this.beside].filter((key) => key !== null && !this.keys.includes(key));
    const isTunable = this.canTune && !missing.includes(this.show);
    this.values = Object.fromEntries(isTunable ? tuned.map(([name, text]) => [name.slice(TUNED.length), text]) : []);
    if (!this.keys.includes(this.show)) this.show = this.keys[0];
    if (!this.keys.includes(this.beside)) this.beside = null;
    const lacks = [
      missing.length && `This page has no scenario called ${missing.join(" or ")}.`,
      tuned.length && !isTunable && `The values in the address were not used: ${listed(tuned)}.`,
    ];
    this.complaint = lacks.filter(Boolean).join(" ");
    this.#step = null;
  }

  #write(isNewStep = false) {
    // An address that was only read stays as it was typed.
    if (this.#step === null) return;
    const entries = [...CHOICES, "time"].map((name) => [name, this[name]]).filter(([, value]) => value !== null);
    const tuned = Object.entries(this.values).map(([name, text]) => [TUNED + name, text]);
    const hash = `#${new URLSearchParams([...entries, ...tuned])}`;
    if (hash === location.hash) return;
    try {
      history[isNewStep ? "pushState" : "replaceState"](null, "", hash);
    } catch {
      // A mail program's preview may forbid it, and the page works without.
    }
  }
}

function listed(tuned) {
  return tuned.map(([name, text]) => `${name.slice(TUNED.length)} = ${text}`).join(", ");
}
