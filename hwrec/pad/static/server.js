// Talks to `hwrec pad`, follows its settings, and says next to the ink when it is slow or gone.

import { say, sentence } from "./dom.js";

const SLOW_MS = 1500;
const POLL_MS = { idle: 2000, training: 400 };
const FORBIDDEN = 403;

const hasToken = location.pathname.split("/").length > 2;
const restart = `hwrec pad ${hasToken ? `--host ${location.hostname.replace(/[[\]]/g, "")} ` : ""}--port ${location.port}`;
const goOn = hasToken ? "open its new address in this tab" : "this page will carry on";
const TROUBLES = {
  slow: "Waiting for hwrec pad. You can go on writing; if this lasts, look at its terminal.",
  stopped: `hwrec pad has stopped. Your ink is still here and can be saved. Run "${restart}" with your other options, and ${goOn}.`,
  replaced: "hwrec pad was started again. Open its new address in this tab, and your ink will be there.",
};

export class Unreachable extends Error {}

const listeners = [];
const slowRequests = new Set();
let outage = null;
let settings = null;
let nextPoll;

// A listener is given the settings, and whether they are the first since the server was out of reach.
export const onSettings = (listener) => listeners.push(listener);
export const currentSettings = () => settings;

const showTrouble = () => say("connection", TROUBLES[outage ?? (slowRequests.size ? "slow" : "")] ?? "");

export async function ask(action, fields) {
  const request = fields && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
  const timer = setTimeout(() => slowRequests.add(timer) && showTrouble(), SLOW_MS);
  let response, answer;
  try {
    response = await fetch(action, request);
    answer = await response.json();
  } catch {
    outage = "stopped";
  }
  if (response?.status === FORBIDDEN) [outage, answer] = ["replaced", null];
  clearTimeout(timer);
  slowRequests.delete(timer);
  showTrouble();
  if (!answer) throw new Unreachable("hwrec pad is out of reach.");
  if (!response.ok) throw new Error(sentence(answer.error));
  return answer;
}

// Asks for an action that answers with the settings. They are then asked for again and again.
export async function updateSettings(action = "settings", fields = null) {
  clearTimeout(nextPoll);
  try {
    const answer = await ask(action, fields);
    const isFresh = !settings || outage !== null;
    [settings, outage] = [answer, null];
    showTrouble();
    for (const listener of listeners) listener(settings, isFresh);
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
  } finally {
    clearTimeout(nextPoll);
    nextPoll = setTimeout(updateSettings, settings?.training?.state === "running" ? POLL_MS.training : POLL_MS.idle);
  }
}
