// Holds the ink and its history, and asks the server to read it after every change.

import { showResult, tell } from "./panels.js";
import { byId, drawResult, drawStrokes, light, onStroke } from "./surface.js";

const NOTHING = { text: "", letters: [], objects: [], alternatives: [] };

const settings = await ask("settings");
const colourOf = (place) => settings.colours[place % settings.colours.length];
const history = [[]]; // the strokes after each change; the last are on the pad
let isReading = false;

async function ask(path, body) {
  const request = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, request).catch(() => {
    throw new Error("hwrec pad is not running. The ink can still be saved.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

function show(strokes, result) {
  drawResult(strokes, result, colourOf);
  showResult(result, colourOf, (ranges) => light(strokes, ranges));
}

// One request at a time, so that a quick writer never queues up stale ones.
async function read() {
  if (isReading) return;
  isReading = true;
  document.body.ariaBusy = "true";
  for (let strokes; strokes !== history.at(-1); ) {
    strokes = history.at(-1);
    let result = NOTHING;
    try {
      if (strokes.length) result = await ask("recognize", { strokes });
    } catch (error) {
      tell(error.message, true);
    }
    if (strokes === history.at(-1)) show(strokes, result);
  }
  document.body.ariaBusy = "false";
  isReading = false;
}

function refresh() {
  const strokes = history.at(-1);
  drawStrokes(strokes);
  byId("undo").disabled = history.length === 1;
  for (const id of ["clear", "save", "keep"]) byId(id).disabled = !strokes.length;
  tell("");
  read();
}

function change(strokes) {
  history.push(strokes);
  refresh();
}

function undo() {
  if (history.length > 1) history.pop();
  refresh();
}

function save() {
  const file = new Blob([JSON.stringify({ strokes: history.at(-1) }), "\n"], { type: "application/json" });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "ink.json" });
  link.click();
  URL.revokeObjectURL(link.href);
}

async function keep(event) {
  event.preventDefault();
  const strokes = history.at(-1);
  byId("keep").disabled = true; // a double click must not keep it twice
  try {
    const { label, count } = await ask("samples", { strokes, label: byId("label").value });
    if (strokes === history.at(-1)) change([]);
    tell(`Kept "${label}" as sample ${count} of ${settings.samples}.`);
  } catch (error) {
    refresh();
    tell(error.message, true);
  }
}

onStroke((stroke) => change([...history.at(-1), stroke]));
byId("undo").addEventListener("click", undo);
byId("clear").addEventListener("click", () => change([]));
byId("save").addEventListener("click", save);
byId("teach").addEventListener("submit", keep);
document.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "z" && event.target !== byId("label")) {
    event.preventDefault();
    undo();
  }
});
byId("grammar").textContent = `grammar: ${settings.grammar}`;
