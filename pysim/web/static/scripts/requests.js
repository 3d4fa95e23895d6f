// Talk to `pysim serve`.

const NO_ANSWER = "The server does not answer. Is pysim serve still running?";

export async function post(path, body = {}) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, request).catch(() => {
    throw new Error(NO_ANSWER);
  });
  if (!response.ok) {
    const { error } = await response.json().catch(() => ({}));
    throw new Error(error ?? `The server failed with status ${response.status}. Its terminal says why.`);
  }
  return response;
}

/** Returns the run and its controls. `tell` hears of each stage on the way. */
export async function simulate(scenario, values, tell) {
  const response = await post("run", { scenario, values });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { done, value } = await reader.read().catch(() => ({ done: true }));
    if (done) throw new Error(NO_ANSWER);
    const lines = (rest + value).split("\n");
    rest = lines.pop();
    for (const message of lines.map((line) => JSON.parse(line))) {
      if (message.error) throw new Error(message.error);
      if (message.run) return message;
      tell(message.stage);
    }
  }
}
