// Opens an ink file of any format that hwrec reads, and saves the ink as JSON.

import { byId, element, say } from "./dom.js";
import * as ink from "./ink.js";
import { ask } from "./server.js";
import { laidOnPaper } from "./surface.js";

const MOST_MEGABYTES = 5; // in base 64, within the server's limit on a request

let file = null;

function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

async function open(number) {
  const asked = file;
  try {
    if (file.size > MOST_MEGABYTES * 2 ** 20) {
      throw new Error(`${file.name} is over ${MOST_MEGABYTES} MB. Read it with "hwrec recognize".`);
    }
    const { count, strokes, label, fault } = await ask("open", { name: file.name, content: await base64Of(file), number });
    if (asked !== file) return;
    byId("opened").hidden = count === 1;
    Object.assign(byId("number"), { value: number, max: count });
    say("of", `of ${count} in ${file.name}`);
    if (fault) throw new Error(fault);
    ink.replace(laidOnPaper(strokes), label);
  } catch (error) {
    say("fault", error.message);
  }
}

function save() {
  const saved = new Blob([JSON.stringify({ strokes: ink.strokes() }), "\n"], { type: "application/json" });
  const link = Object.assign(element("a", ""), { href: URL.createObjectURL(saved), download: "ink.json" });
  link.click();
  URL.revokeObjectURL(link.href);
}

byId("save").addEventListener("click", save);
byId("open").addEventListener("click", () => byId("file").click());
byId("number").addEventListener("change", ({ target }) => target.value && target.reportValidity() && open(target.valueAsNumber));
byId("file").addEventListener("change", ({ target }) => {
  if (!target.files.length) return;
  [file] = target.files;
  target.value = ""; // so that the same file can be opened again
  byId("opened").hidden = true;
  open(1);
});
