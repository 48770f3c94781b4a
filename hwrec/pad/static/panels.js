// The reading, its alternatives and its tree. Labels are only ever set as text.

import { byId, rangesOf } from "./surface.js";

const signed = (bits) => `${bits < 0 ? "" : "+"}${bits.toFixed(1)}`;
const percent = (share) => `${Math.floor(share * 100)}%`;

function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

export function showResult(result, colourOf, light) {
  let pointedAt = null; // one row may lose the focus after the pointer has reached another

  function lighting(target, ranges) {
    function enter() {
      pointedAt = target;
      light(ranges());
    }
    const leave = () => pointedAt === target && light([]);
    for (const type of ["pointerenter", "focus"]) target.addEventListener(type, enter);
    for (const type of ["pointerleave", "blur"]) target.addEventListener(type, leave);
    return target;
  }

  const colours = new Map(result.letters.map((letter, place) => [`${letter.label} ${letter.box}`, colourOf(place)]));

  function row(name, node) {
    const label = element("b", "", node.label);
    label.style.color = colours.get(`${node.label} ${node.box}`) ?? "";
    const numbers = [signed(node.energy), node.bits_saved.toFixed(1)].map((bits) => element("span", "bits", bits));
    const made = element(name, "node", label, element("span", "rule", node.rule ?? ""), ...numbers);
    made.title = Object.entries(node.terms).map(([term, bits]) => `${term} ${signed(bits)}`).join("\n");
    return lighting(made, () => rangesOf(node));
  }

  // A branch is built when it is first opened. Those above the letters start open.
  function branch(node) {
    if (!node.children.length) return row("div", node);
    const details = element("details", "", row("summary", node));
    const fill = () => details.children.length === 1 && details.append(...node.children.map(branch));
    details.addEventListener("toggle", fill);
    if (holdsLetter(node) || (result.letters.length === 1 && isLetter(node))) {
      details.open = true;
      fill();
    }
    return details;
  }

  const isLetter = (node) => colours.has(`${node.label} ${node.box}`);
  const holdsLetter = (node) => node.children.some((child) => isLetter(child) || holdsLetter(child));

  function runnersUp(letter, place) {
    const label = element("b", "", letter.label);
    label.style.color = colourOf(place);
    const others = letter.alternatives
      .slice(0, 2)
      .map((other) => element("span", "quiet", `${other.label} ${signed(other.extra_bits)}`));
    const card = element("li", letter.doubtful ? "doubtful" : "", label, percent(letter.confidence), ...others);
    return lighting(card, () => letter.points);
  }

  const otherReading = (other) =>
    element("li", "", `${other.text} `, element("span", "quiet", signed(other.extra_bits)));

  byId("reading").textContent = result.text;
  byId("summary").textContent = result.objects.length
    ? `${result.status}, confidence ${percent(result.confidence)}, ${result.bits_saved.toFixed(1)} bits saved`
    : "";
  byId("reason").textContent = result.reason ?? "";
  byId("alternatives").replaceChildren(...result.alternatives.map(otherReading));
  byId("runners-up").replaceChildren(...result.letters.map(runnersUp));
  byId("tree").replaceChildren(...result.objects.map(branch));
}

export function tell(message, isError = false) {
  Object.assign(byId("message"), { textContent: message, className: isError ? "error" : "" });
}
