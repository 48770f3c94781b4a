// Has the ink read after every change, and shows the text, its status and its alternatives.

import { button, byId, element, say } from "./dom.js";
import * as ink from "./ink.js";
import { Unreachable, ask, currentSettings } from "./server.js";
import { drawResult } from "./surface.js";
import { signed } from "./terms.js";
import { percent, showTree } from "./tree.js";

const NOTHING = { text: "", words: [], letters: [], objects: [], alternatives: [] };
const COPIED_MS = 1500;
const PAUSE_MS = 150; // before the trees are asked for: the text is painted meanwhile, and a quick dot or bar may follow

let shown = NOTHING;
let isReading = false;
let isStale = false;
let endPause = () => {};

function showParse(result, note = "") {
  const colours = currentSettings()?.colours ?? [];
  result.letters.forEach((letter, place) => (letter.colour = colours[place % colours.length]));
  drawResult(result);
  showTree(result);
  say("tree-note", note);
}

function marked(word) {
  if (word.struck) return Object.assign(element("s", "", word.text), { title: "struck out" });
  return Object.assign(element("span", word.status, word.text), { title: word.status });
}

// Word by word, with the struck ones that the text leaves out. The papers' small systems have text but no words.
function markedText({ text, words }) {
  if (!text || !words.length) return [text];
  const before = (word, last) => (last ? (last.line === word.line ? " " : "\n") : "");
  return words.flatMap((word, place) => [before(word, words[place - 1]), marked(word)]);
}

async function showAlternative(text, pressed) {
  const [reading, strokes] = [shown, ink.strokes()];
  const isChosen = pressed.ariaPressed !== "true";
  for (const other of byId("alternatives").querySelectorAll("button")) other.ariaPressed = String(other === pressed && isChosen);
  if (!isChosen) return showParse(reading);
  const isWanted = () => reading === shown && strokes === ink.strokes() && pressed.ariaPressed === "true";
  try {
    const result = await ask("recognize-as", { strokes, text });
    if (isWanted()) showParse(result, result.comparison);
  } catch (error) {
    if (!isWanted()) return;
    pressed.ariaPressed = "false";
    showParse(reading, error.message);
  }
  byId("tree-note").scrollIntoView({ block: "nearest" });
}

function alternative({ text, extra_bits }) {
  const made = button((pressed) => showAlternative(text, pressed), `${text} `, element("span", "quiet", signed(-extra_bits)));
  return element("li", "", Object.assign(made, { ariaPressed: "false" }));
}

function show(result) {
  shown = result;
  const bits = result.objects.length ? `, confidence ${percent(result.confidence)}, ${signed(result.bits_saved)} bits` : "";
  byId("reading").replaceChildren(...markedText(result));
  say("summary", result.status ? result.status + bits : "");
  say("reason", result.reason ?? "");
  byId("copy").disabled = !result.text;
  byId("alternatives").replaceChildren(...result.alternatives.filter(({ text }) => text).map(alternative));
  showParse(result);
}

const answer = (action, strokes) =>
  ask(action, { strokes }).catch((error) => {
    if (!(error instanceof Unreachable)) say("fault", error.message);
    return NOTHING;
  });

// One request at a time, so that a quick writer never queues up stale ones. The text comes first, and then the rest.
export async function read() {
  isStale = true;
  endPause();
  if (!ink.strokes().length) show(NOTHING);
  if (isReading || !currentSettings()) return;
  isReading = true;
  document.body.ariaBusy = "true";
  while (isStale && ink.strokes().length) {
    isStale = false;
    const strokes = ink.strokes();
    const { text } = await answer("glance", strokes);
    if (isStale) continue;
    if (text !== shown.text) byId("reading").replaceChildren(text);
    shown = { ...shown, text };
    await new Promise((resolve) => setTimeout((endPause = resolve), PAUSE_MS));
    if (isStale) continue;
    const result = await answer("recognize", strokes);
    if (!isStale) show(result);
  }
  document.body.ariaBusy = "false";
  isReading = false;
}

// Not navigator.clipboard, which a tablet withholds from a plain http address.
function copy() {
  function fill(event) {
    event.clipboardData.setData("text/plain", shown.text);
    event.preventDefault();
  }
  document.addEventListener("copy", fill);
  getSelection().selectAllChildren(byId("reading"));
  const isCopied = document.execCommand("copy");
  getSelection().removeAllRanges();
  document.removeEventListener("copy", fill);
  say("copy", isCopied ? "Copied" : "Not copied");
  setTimeout(() => say("copy", "Copy"), COPIED_MS);
}

byId("copy").addEventListener("click", copy);
