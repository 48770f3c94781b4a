// Turns a pen, finger or mouse into strokes, and the pen's other end into an eraser.

import { byId } from "./dom.js";
import { drawWet, onPaper } from "./surface.js";

// Bits of PointerEvent.buttons, and the values of PointerEvent.button that tell of a change in them.
const [TIP, ERASER] = [1, 32];
const CONTACT_CHANGES = [0, 5];

const surface = byId("surface");
const fingerWrites = byId("finger-writes");

// With the barrel button held, the tip lands and lifts in a "pointermove", so the buttons say what touches.
const toolOf = ({ buttons }) => (buttons & ERASER ? "eraser" : buttons & TIP ? "tip" : null);

// Where there is a pen, a touch is a palm, until its writer says otherwise.
function noticePen() {
  fingerWrites.checked = false;
  byId("fingers").hidden = false;
  sessionStorage.setItem("pen", "seen");
}

// `finish` has a function for each tool, which is given the points of its path.
export function onContact(finish) {
  let contact = null; // one at a time

  function end(isKept) {
    const { tool, points } = contact;
    contact = null;
    drawWet([]);
    if (isKept) finish[tool](points);
  }

  function follow(event) {
    const { pointerId, pointerType } = event;
    const tool = toolOf(event);
    if (pointerType === "pen" && contact?.pointerType === "touch") end(false);
    if (contact?.pointerId === pointerId && contact.tool !== tool) end(true);
    const lands = tool && (event.type === "pointerdown" || CONTACT_CHANGES.includes(event.button));
    if (!contact && lands && (pointerType !== "touch" || fingerWrites.checked)) {
      contact = { pointerId, pointerType, tool, points: [] };
      if (event.isTrusted) surface.setPointerCapture(pointerId); // a script's event has no pointer behind it
    }
    if (contact?.pointerId === pointerId) {
      const moves = event.getCoalescedEvents?.() ?? [];
      contact.points.push(...(moves.length ? moves : [event]).map(onPaper));
      drawWet(contact.points, tool);
    }
    if (pointerType === "pen" && fingerWrites.checked) noticePen();
  }

  const isOwn = (event) => contact?.pointerId === event.pointerId;
  surface.addEventListener("pointerdown", follow);
  surface.addEventListener("pointermove", follow);
  for (const type of ["pointerup", "lostpointercapture"]) surface.addEventListener(type, (event) => isOwn(event) && end(true));
  // A touch is cancelled when the system takes it for a palm. A pen's stroke was meant, as far as it got.
  surface.addEventListener("pointercancel", (event) => isOwn(event) && end(event.pointerType !== "touch"));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  if (sessionStorage.getItem("pen")) noticePen();
}
