// The writing area: takes strokes from a pen, finger or mouse, and draws ink and what was made of it.

export const byId = (id) => document.getElementById(id);
const surface = byId("surface");
const JUNCTION_RADIUS = 4;

function shape(name, attributes) {
  const element = document.createElementNS(surface.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

// The closing "h0" makes a lone point show as a dot.
const steps = (runs) => runs.map((points) => `M${points.join("L")}h0`).join("");
const runsOf = (strokes, ranges) => ranges.map(([stroke, first, last]) => strokes[stroke].slice(first, last + 1));

function* descendants(nodes) {
  for (const node of nodes) {
    yield node;
    yield* descendants(node.children);
  }
}

export const rangesOf = (node) => [...descendants([node])].flatMap((part) => part.points ?? []);

export function onStroke(finish) {
  const wet = byId("wet");
  let pointer = null;
  let points = [];

  function extend(event) {
    const { left, top } = surface.getBoundingClientRect();
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const { clientX, clientY } of moves.length ? moves : [event]) {
      points.push([clientX - left, clientY - top].map((value) => Math.round(value * 100) / 100));
    }
    wet.setAttribute("d", steps([points]));
  }

  function end(event) {
    if (event.pointerId !== pointer) return;
    pointer = null;
    wet.removeAttribute("d");
    if (event.type === "pointerup") finish(points);
  }

  surface.addEventListener("pointerdown", (event) => {
    // One pointer at a time; a pen takes over from the palm that landed before it.
    if (event.button !== 0 || (pointer !== null && event.pointerType !== "pen")) return;
    pointer = event.pointerId;
    points = [];
    surface.setPointerCapture(pointer);
    extend(event);
  });
  surface.addEventListener("pointermove", (event) => event.pointerId === pointer && extend(event));
  surface.addEventListener("pointerup", end);
  surface.addEventListener("pointercancel", end);
}

export function drawStrokes(strokes) {
  byId("strokes").replaceChildren(...strokes.map((stroke) => shape("path", { d: steps([stroke]) })));
}

export function drawResult(strokes, result, colourOf) {
  const letters = result.letters.map((letter, place) =>
    shape("path", { d: steps(runsOf(strokes, letter.points)), stroke: colourOf(place) }),
  );
  const outlines = [...descendants(result.objects)].map((node) => node.outline).filter(Boolean);
  const curves = shape("path", { d: steps(outlines.filter((outline) => outline.length > 1)) });
  const junctions = outlines
    .filter((outline) => outline.length === 1)
    .map(([[cx, cy]]) => shape("circle", { cx, cy, r: JUNCTION_RADIUS }));
  byId("letters").replaceChildren(...letters);
  byId("fitted").replaceChildren(curves, ...junctions);
  light(strokes, []);
}

export function light(strokes, ranges) {
  byId("lit").replaceChildren(...runsOf(strokes, ranges).map((run) => shape("path", { d: steps([run]) })));
}
