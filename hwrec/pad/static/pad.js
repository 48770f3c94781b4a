// Ties the pen, the ink and the server together.

import "./files.js";
import "./teaching.js";
import { byId, say } from "./dom.js";
import { touches } from "./geometry.js";
import * as ink from "./ink.js";
import { onContact } from "./pointers.js";
import { read } from "./reading.js";
import { onSettings, updateSettings } from "./server.js";
import { drawStrokes, pixel } from "./surface.js";

const ERASER_REACH = 10; // pixels

let activeGrammar = null;

function refresh(isReplaced) {
  drawStrokes(ink.strokes(), isReplaced);
  if (isReplaced) byId("one-symbol").checked = false; // like the label, it belongs to the old ink
  byId("undo").disabled = !ink.canUndo();
  for (const id of ["clear", "save", "keep"]) byId(id).disabled = !ink.strokes().length;
  for (const id of ["message", "fault"]) say(id, "");
  read();
}

function erase(path) {
  const left = ink.strokes().filter((stroke) => !touches(stroke, path, ERASER_REACH * pixel()));
  if (left.length < ink.strokes().length) ink.edit(left);
}

function showSettings({ grammar, grammars, options }, isFresh) {
  if (grammar === activeGrammar && !isFresh) return;
  activeGrammar = grammar;
  byId("grammars").replaceChildren(...grammars.map((name) => new Option(name, name, false, name === grammar)));
  say("options", options);
  read();
}

async function useGrammar({ target }) {
  await updateSettings("use-grammar", { grammar: target.value }).catch((error) => say("fault", error.message));
  target.value = activeGrammar;
}

ink.onChange(refresh);
onSettings(showSettings);
onContact({ tip: (stroke) => ink.edit([...ink.strokes(), stroke]), eraser: erase });
byId("undo").addEventListener("click", ink.undo);
byId("clear").addEventListener("click", () => ink.replace([]));
byId("grammars").addEventListener("change", useGrammar);
document.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "z" && event.target !== byId("label")) {
    event.preventDefault();
    ink.undo();
  }
});
refresh(true);
updateSettings();
