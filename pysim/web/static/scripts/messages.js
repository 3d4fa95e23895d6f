// The live page's progress and errors.
import { byId, write } from "./dom.js";

const STAGES = {
  building: "Compiling the model, which is done once for each structure",
  running: "Simulating",
  charts: "Running the steady curves",
};
// A warm run is over before this, and shows nothing.
const PATIENCE = 250;
const tasks = new Set();

function refresh() {
  const [task] = [...tasks].filter(({ start }) => performance.now() - start >= PATIENCE);
  byId("progress").hidden = !task;
  if (!task) return;
  write(byId("progress-stage"), STAGES[task.stage]);
  write(byId("progress-time"), `${((performance.now() - task.start) / 1000).toFixed(1)} s`);
}

/** Runs `work`, which is given the function that names its stage. */
export async function withProgress(stage, work) {
  const task = { stage, start: performance.now() };
  const timer = setInterval(refresh, 100);
  tasks.add(task);
  try {
    return await work((next) => {
      task.stage = next;
    });
  } finally {
    clearInterval(timer);
    tasks.delete(task);
    refresh();
  }
}

export function showError(message, remark = "") {
  byId("error").hidden = !message;
  write(byId("error-message"), message);
  write(byId("error-remark"), remark);
}
