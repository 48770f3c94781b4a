// A node's bits in plain words.

import { element } from "./dom.js";

// Plus saves bits, everywhere on the page.
export function signed(bits) {
  const size = Math.abs(bits).toFixed(1);
  return Number(size) ? `${bits < 0 ? "−" : "+"}${size}` : size;
}

const MEANINGS = new Map(
  Object.entries({
    absorbed: "extra ink that it takes in, such as a hook",
    band: "how its top and bottom lie in the row",
    binding: "how well its parts fit together",
    contains: "how well one part holds another inside it",
    context: "how much the ink looks like it, among its neighbours",
    form: "how much its strokes look like this kind of drawing",
    gaps: "how well the gaps suit letters and spaces",
    gutters: "the clear gaps between its columns",
    indent: "how well the lines start under each other",
    ink: "ink that would otherwise be left over",
    label: "how likely this rule is in the first place",
    layout: "how well its parts lie where the rule expects them",
    leading: "how evenly the lines are spaced",
    lexicon: "being in the word list",
    links: "each point following on from the last",
    meeting: "how closely its lines meet, and at what angle",
    misfit: "how far the ink strays from the fitted curve",
    missing: "parts of the rule that were not found",
    neighbours: "how well each letter's place and size follow from the one before",
    placement: "saying where it is and how large, or being spared that",
    points_at: "how well one part points at another",
    points_from: "how well one part points away from another",
    shape: "how much the ink as a whole looks like it",
    spelling: "how usual this run of characters is",
    stretch: "gaps that are wide for one word",
    touches: "how closely one part touches another",
  }),
);

// A grammar may declare terms of its own.
const meaningOf = (term, bits) => MEANINGS.get(term) ?? `a term of this rule, which speaks ${bits < 0 ? "against" : "for"} it`;

export function explanationOf(node) {
  const terms = Object.entries(node.terms).sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  const rows = terms.flatMap(([term, bits]) => [
    element("dt", "", signed(bits)),
    element("dd", "", element("b", "", term), `: ${meaningOf(term, bits)}`),
  ]);
  const total = terms.length ? `${signed(node.energy)} bits of its own` : "no bits of its own";
  return [
    element("p", "", element("b", "", node.label), node.rule ? `, by the rule ${node.rule}: ` : ": ", total),
    element("dl", "", ...rows),
  ];
}
