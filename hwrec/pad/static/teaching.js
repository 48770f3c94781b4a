// Keeps, lists and removes samples, and trains on them.

import { button, byId, element, say, sentence, shape } from "./dom.js";
import { boxOf, pathOf } from "./geometry.js";
import * as ink from "./ink.js";
import { ask, currentSettings, onSettings, updateSettings } from "./server.js";

const SAMPLES_AT_A_TIME = 48;

let most = SAMPLES_AT_A_TIME;
let count = 0;
let remark = null; // on the last removal or refusal, shown in place of a finished training

function thumbnail(strokes) {
  const drawn = strokes.filter((stroke) => stroke.length);
  if (!drawn.length) return shape("svg", {});
  const { left, top, width, height } = boxOf(drawn);
  const viewBox = [left, top, width || height || 1, height || width || 1].join(" ");
  return shape("svg", { viewBox }, shape("path", { d: pathOf(drawn) }));
}

function card({ key, label, strokes }) {
  const name = label ?? "(no label)";
  const remover = Object.assign(button((pressed) => remove(key, name, pressed), "Remove"), { ariaLabel: `Remove ${name}` });
  return element("li", "", thumbnail(strokes), element("div", "spread", element("b", "", name), remover));
}

async function list() {
  const answer = await ask("list-samples", { most });
  count = answer.count;
  say("kept", `Samples: ${count} in ${currentSettings().samples}`);
  byId("samples").replaceChildren(...answer.newest.map(card));
  byId("older").hidden = count <= most;
}

function progressOf(training) {
  if (!training) return { text: "" };
  const { state, folder, lines } = training;
  const texts = {
    running: `Training. You can go on writing. ${lines.length ? sentence(lines.at(-1)) : ""}`,
    done: [`Trained. To use it another time, give --grammar ${folder}`, ...new Set(lines)].join("\n"),
    failed: ["Training failed. The samples and the grammar are as they were.", ...lines.slice(-1)].join("\n"),
    stopped: "Training was stopped. The samples and the grammar are as they were.",
  };
  return { text: texts[state], isError: state === "failed" };
}

function showTraining() {
  const training = currentSettings()?.training;
  const isRunning = training?.state === "running";
  if (isRunning) remark = null;
  const { text, isError } = remark ?? progressOf(training);
  say("training", text, isError);
  byId("train").disabled = isRunning || !count;
  byId("stop").hidden = !isRunning;
  byId("advice").hidden = Boolean(training);
}

async function attempt(action) {
  try {
    await action();
  } catch (error) {
    remark = { text: error.message, isError: true };
  }
  showTraining();
}

async function remove(key, name, pressed) {
  pressed.disabled = true;
  await attempt(async () => {
    const { moved_to } = await ask("remove-sample", { key });
    remark = { text: `Moved "${name}" to ${moved_to}. Train again to unlearn it.` };
  });
  attempt(list);
}

async function keep(event) {
  event.preventDefault();
  const strokes = ink.strokes();
  byId("keep").disabled = true; // a double click must not keep it twice
  say("message", "");
  try {
    const sample = { strokes, label: byId("label").value, is_one_symbol: byId("one-symbol").checked };
    const { label, count, note = "" } = await ask("samples", sample);
    ink.replace(ink.strokes().filter((stroke) => !strokes.includes(stroke))); // the next word may have been begun
    say("message", `Kept "${label}" as sample ${count}. ${note}`);
    attempt(list);
  } catch (error) {
    byId("keep").disabled = !ink.strokes().length;
    say("message", `Not kept. ${error.message}`, true);
  }
}

function train() {
  byId("train").disabled = true;
  remark = null;
  attempt(() => updateSettings("train", {}));
}

function listOlder() {
  most += SAMPLES_AT_A_TIME;
  attempt(list);
}

byId("teach").addEventListener("submit", keep);
byId("train").addEventListener("click", train);
byId("stop").addEventListener("click", () => attempt(() => updateSettings("stop-training", {})));
byId("older").addEventListener("click", listOlder);
onSettings((settings, isFresh) => {
  byId("label").autocapitalize = settings.has_small_letters ? "none" : "characters";
  if (!isFresh) return showTraining();
  remark = null;
  attempt(list);
});
