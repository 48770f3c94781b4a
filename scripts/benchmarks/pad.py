"""The pad as its user meets it, in Chromium."""

import shutil
import subprocess
from collections import defaultdict
from statistics import median
from typing import TYPE_CHECKING

import click
import numpy as np

from benchmarks.bench import REPEATS, Bench, Record, Rows, milliseconds, timed

if TYPE_CHECKING:
    from playwright.sync_api import Page

WRITERS, WORDS, WORDS_IN_LINE, TAUGHT_WORDS = 6, 20, 5, 30
WORD_HEIGHT, WORD_GAP, LEADING = 36, 36, 70  # pixels
WINDOW = {"width": 1400, "height": 900}
IDLE = "body[aria-busy=false]"
# Writes the strokes, and gives the milliseconds from the last one's end until the text has changed and been painted.
WRITE = """async (surface, strokes) => {
  const { left, top } = surface.getBoundingClientRect();
  const send = (type, [x, y], button, buttons) =>
    surface.dispatchEvent(new PointerEvent(type, { clientX: left + x, clientY: top + y, button, buttons }));
  const watch = { childList: true, subtree: true };
  const changed = new Promise((done) => new MutationObserver(done).observe(document.getElementById("reading"), watch));
  let lifted;
  for (const stroke of strokes) {
    stroke.forEach((point, place) => send(place ? "pointermove" : "pointerdown", point, place ? -1 : 0, 1));
    lifted = performance.now();
    send("pointerup", stroke.at(-1), 0, 0);
  }
  await changed;
  await new Promise(requestAnimationFrame);
  return performance.now() - lifted;
}"""


def in_browser(bench: Bench) -> Rows:
    """Under `handwriting`: a further stroke on a pad that holds 20 joined words, and training on 30 of them."""
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")):
        raise click.ClickException("install Debian's chromium for pad")
    hands = defaultdict(list)
    for record in bench.all_records("words-joined"):
        hands[record["writer"]].append(record)
    chosen = [hand for hand in hands.values() if len(hand) >= TAUGHT_WORDS][: bench.count(WRITERS)]
    command = ["hwrec", "pad", "--grammar", "handwriting", "--samples", bench.file(chosen[0][:TAUGHT_WORDS], "mine")]
    times = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as pad, sync_playwright() as playwright:
        try:
            assert pad.stdout
            page = playwright.chromium.launch(executable_path=chromium).new_page(viewport=WINDOW)
            page.goto(pad.stdout.readline())
            for hand in chosen:
                *words, further = _laid_out(hand[: WORDS + 1])
                _write(page, [stroke for word in words for stroke in word])
                lags = []
                for _ in range(REPEATS):
                    lags.append(_write(page, [max(further, key=len)]))
                    page.click("#undo")
                    page.wait_for_selector(IDLE)
                times.append(min(lags))  # other work on the machine only ever adds time
                page.click("#clear")
            training = timed(lambda: (page.click("#train"), page.get_by_text("Trained.").wait_for(timeout=300_000)))
        finally:
            pad.terminate()
    yield "from", "to", "median", "slowest"
    yield "pen lift", "the text", milliseconds(median(times)), milliseconds(max(times))
    yield "pressing Train", "reading with the new grammar", f"{training:.1f} s", ""


def _write(page: "Page", strokes: list[list[list[float]]]) -> float:
    """Seconds until the text is shown. It waits for the trees too."""
    lag = page.locator("#surface").evaluate(WRITE, strokes)
    page.wait_for_selector(IDLE)
    return float(lag) / 1000


def _laid_out(records: list[Record]) -> list[list[list[list[float]]]]:
    """The strokes of each word, in lines."""
    inks = [[np.array(stroke, float)[:, :2] for stroke in record["strokes"]] for record in records]
    scale, words, left = WORD_HEIGHT / median(np.ptp(np.concatenate(ink)[:, 1]) for ink in inks), [], 0.0
    for number, ink in enumerate(inks):
        points, (line, place) = np.concatenate(ink), divmod(number, WORDS_IN_LINE)
        left = left * bool(place) + WORD_GAP
        shift = np.array([left, (line + 0.6) * LEADING]) - scale * np.array(
            [points[:, 0].min(), np.median(points[:, 1])]
        )
        words.append([(stroke * scale + shift).tolist() for stroke in ink])
        left += scale * np.ptp(points[:, 0])
    return words
