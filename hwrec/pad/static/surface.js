// The writing area: keeps all the ink in view, and draws it with what was made of it.

import { byId, shape } from "./dom.js";
import { boxOf, pathOf } from "./geometry.js";

const MARGIN = 20; // pixels around ink that has been brought into view
const OPENED_SHARE = 0.75; // of the area's sides, which an opened file fills, leaving room to write
const THINNEST_PEN = 0.5; // of its full width, where ink is shrunk

const surface = byId("surface");
let strokes = [];
let view = { left: 0, top: 0, scale: 1 }; // the place on the paper of the area's corner, and pixels for each unit

export const pixel = () => 1 / view.scale;

export function onPaper({ clientX, clientY }) {
  const { left, top } = surface.getBoundingClientRect();
  const place = [view.left + (clientX - left) * pixel(), view.top + (clientY - top) * pixel()];
  return place.map((value) => Math.round(value * 100) / 100);
}

function isInView({ left, top, right, bottom }) {
  const { width, height } = surface.getBoundingClientRect();
  return left >= view.left && top >= view.top && right <= view.left + width * pixel() && bottom <= view.top + height * pixel();
}

// Shows the paper as it lies if that hides no ink. Otherwise moves and shrinks it as little as will do.
function fit() {
  const { width, height } = surface.getBoundingClientRect();
  const box = boxOf(strokes);
  view = { left: 0, top: 0, scale: 1 };
  if (!isInView(box) && Math.min(width, height) > 2 * MARGIN) {
    const scale = Math.min(1, (width - 2 * MARGIN) / box.width, (height - 2 * MARGIN) / box.height);
    const start = (low, high, side) => Math.min(low - MARGIN / scale, Math.max(0, high - (side - MARGIN) / scale));
    view = { left: start(box.left, box.right, width), top: start(box.top, box.bottom, height), scale };
  }
  byId("paper").setAttribute("transform", `scale(${view.scale}) translate(${-view.left} ${-view.top})`);
  byId("paper").style.setProperty("--pen", `${Math.max(1, THINNEST_PEN * pixel())}px`);
}

new ResizeObserver(fit).observe(surface);

// A file's strokes, which may have any place and unit, as if they had been written here.
export function laidOnPaper(opened) {
  const { width, height } = surface.getBoundingClientRect();
  const box = boxOf(opened);
  const unit = Math.max(box.width / width, box.height / height) / OPENED_SHARE || 1;
  const top = (height - box.height / unit) / 2;
  return opened.map((stroke) => stroke.map(([x, y]) => [(x - box.left) / unit + MARGIN, (y - box.top) / unit + top]));
}

// The view never moves under a writer's hand, unless ink has left it.
export function drawStrokes(changed, refits) {
  const hasOnlyGrown = strokes.every((stroke, place) => stroke === changed[place]);
  if (!hasOnlyGrown) {
    byId("strokes").replaceChildren();
    drawResult({ letters: [], words: [], objects: [] });
  }
  const undrawn = changed.slice(hasOnlyGrown ? strokes.length : 0);
  byId("strokes").append(...undrawn.map((stroke) => shape("path", { d: pathOf([stroke]) })));
  strokes = changed;
  if (refits || !strokes.length || !isInView(boxOf(strokes))) fit();
}

export function drawWet(points, tool) {
  if (points.length) byId("wet").setAttribute("d", pathOf([points]));
  else byId("wet").removeAttribute("d");
  byId("wet").classList.toggle("eraser", tool === "eraser");
}

function* descendants(nodes) {
  for (const node of nodes) {
    yield node;
    yield* descendants(node.children);
  }
}

export const rangesOf = (node) => [...descendants([node])].flatMap((part) => part.points ?? []);

// Ranges may be those of a reading that the ink has outrun.
const runsOf = (ranges) =>
  ranges.map(([stroke, first, last]) => strokes[stroke]?.slice(first, last + 1)).filter((run) => run?.length);

export function drawResult({ letters, words, objects }) {
  const outlines = [...descendants(objects)].map((node) => node.outline).filter(Boolean);
  const curves = shape("path", { d: pathOf(outlines.filter((outline) => outline.length > 1)) });
  const junctions = outlines.filter((outline) => outline.length === 1).map(([[cx, cy]]) => shape("circle", { cx, cy, r: 4 }));
  const doubts = words
    .filter((word) => word.status === "doubtful" && !word.struck)
    .map(({ box: [x0, , x1, y1] }) => [[x0, y1], [x1, y1]]);
  byId("letters").replaceChildren(
    ...letters.map((letter) => shape("path", { d: pathOf(runsOf(letter.points)), stroke: letter.colour })),
  );
  byId("fitted").replaceChildren(curves, ...junctions);
  byId("doubts").setAttribute("d", pathOf(doubts));
  light([]);
}

export function light(ranges) {
  byId("lit").replaceChildren(...runsOf(ranges).map((run) => shape("path", { d: pathOf([run]) })));
}
