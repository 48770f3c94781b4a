// The ink, its label and its history. The tab's own storage carries them over a reload.

import { byId, say } from "./dom.js";

const label = byId("label");
const stored = JSON.parse(sessionStorage.getItem("ink")) ?? { strokes: [], label: "" };
const history = [stored]; // the pad after each change; the last is on it now
const listeners = [];
label.value = stored.label;

export const strokes = () => history.at(-1).strokes;
export const canUndo = () => history.length > 1;
export const onChange = (listener) => listeners.push(listener);

const holdBack = (event) => event.preventDefault();

function store() {
  try {
    sessionStorage.setItem("ink", JSON.stringify(history.at(-1)));
    say("storage", "");
    removeEventListener("beforeunload", holdBack);
  } catch {
    say("storage", "The browser has no room for this ink, so a reload would lose it. Save it as JSON.");
    addEventListener("beforeunload", holdBack);
  }
}

function changed(isReplaced) {
  label.value = history.at(-1).label;
  for (const listener of listeners) listener(isReplaced);
  store();
}

export function edit(edited) {
  history.push({ strokes: edited, label: label.value });
  changed(false);
}

// Other ink, to which the old label does not belong.
export function replace(others, theirLabel = "") {
  history.push({ strokes: others, label: theirLabel, isReplacement: true });
  changed(true);
}

export function undo() {
  if (!canUndo()) return;
  const { isReplacement } = history.pop();
  if (!isReplacement) history.at(-1).label = label.value;
  changed(isReplacement);
}

label.addEventListener("input", () => {
  history.at(-1).label = label.value;
  store();
});
