// The tree and the letters' cards. Pointing at one lights its ink and shows its terms; choosing it keeps them.

import { byId, element } from "./dom.js";
import { light, rangesOf } from "./surface.js";
import { explanationOf, signed } from "./terms.js";

const RUNNERS_UP = 2;

export const percent = (share) => `${Math.floor(share * 100)}%`;
const keyOf = ({ label, box }) => `${label} ${box}`;
// Most joins between letters hold no ink and save nothing.
const isWorthRow = (node) => node.bits_saved !== 0 || rangesOf(node).length > 0;

let chosen = null;

function present(subject) {
  light(subject?.ranges() ?? []);
  byId("terms").replaceChildren(...(subject?.node ? explanationOf(subject.node) : []));
}

function choose(subject) {
  chosen?.target.classList.remove("chosen");
  chosen = subject;
  chosen?.target.classList.add("chosen");
  present(chosen);
}

function choosable(target, node, ranges) {
  const subject = { target, node, ranges };
  target.tabIndex = 0;
  target.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && present(subject));
  target.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && present(chosen));
  target.addEventListener("click", (event) => {
    choose(subject);
    if (event.pointerType === "touch") byId("terms").scrollIntoView({ block: "nearest" });
  });
  // A tap focuses before it clicks, and the terms must not slide in under the finger meanwhile.
  target.addEventListener("focus", () => target.matches(":focus-visible") && choose(subject));
  return target;
}

function coloured(label, colour = "") {
  const made = element("b", "", label);
  made.style.color = colour;
  return made;
}

export function showTree({ letters, objects }) {
  const colours = new Map(letters.map((letter) => [keyOf(letter), letter.colour]));
  const letterNodes = new Map();
  const isLetter = (node) => colours.has(keyOf(node));
  const holdsLetter = (node) => node.children.some((child) => isLetter(child) || holdsLetter(child));

  function row(name, node) {
    const numbers = [node.energy, node.bits_saved].map((bits) => element("span", "bits", signed(bits)));
    const label = coloured(node.label, colours.get(keyOf(node)));
    if (isLetter(node)) letterNodes.set(keyOf(node), node);
    return choosable(element(name, "node", label, element("span", "rule", node.rule ?? ""), ...numbers), node, () => rangesOf(node));
  }

  // A branch is built when it is first opened. Those above the letters start open.
  function branch(node) {
    if (!node.children.length) return row("div", node);
    const details = element("details", "", row("summary", node));
    const fill = () => details.children.length === 1 && details.append(...node.children.filter(isWorthRow).map(branch));
    details.addEventListener("toggle", fill);
    if (holdsLetter(node) || (letters.length === 1 && isLetter(node))) {
      details.open = true;
      fill();
    }
    return details;
  }

  function card(letter) {
    const others = letter.alternatives
      .slice(0, RUNNERS_UP)
      .map((other) => element("span", "quiet", `${other.label} ${signed(-other.extra_bits)}`));
    const label = coloured(letter.label, letter.colour);
    const made = element("li", letter.doubtful ? "doubtful" : "", label, percent(letter.confidence), ...others);
    return choosable(made, letterNodes.get(keyOf(letter)), () => letter.points);
  }

  choose(null);
  byId("tree").replaceChildren(...objects.map(branch));
  byId("runners-up").replaceChildren(...letters.map(card));
}

document.addEventListener("keydown", (event) => event.key === "Escape" && choose(null));
