import json
import re
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright
from small_letters import joined
from writing import write

from hwrec import Recognizer, read_ink
from hwrec.batch.engine import Engine
from hwrec.reading.options import Options

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on the PATH")
expect.set_options(timeout=30_000)  # the machine may be busy

PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
PUT = """(surface, strokes) => {
  const { left, top } = surface.getBoundingClientRect();
  const send = (type, [x, y], button, buttons) =>
    surface.dispatchEvent(new PointerEvent(type, { clientX: left + x, clientY: top + y, button, buttons }));
  for (const stroke of strokes) {
    stroke.forEach((point, place) => send(place ? "pointermove" : "pointerdown", point, place ? -1 : 0, 1));
    send("pointerup", stroke.at(-1), 0, 0);
  }
}"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser):
    """Opens a pad. Fails the test if the page raises an error or asks anything of another address."""
    faults = []

    def open_page(server, **device):
        page = stack.enter_context(browser.new_context(**device)).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
        page.goto(server.url)
        expect(page.locator("#kept")).to_contain_text("mine.jsonl")
        return page

    with ExitStack() as stack:
        yield open_page
    assert not faults


@pytest.fixture
def page(visit, server):
    return visit(server)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def put(page, strokes):
    """Much quicker than `draw`, which waits for a frame at every point."""
    page.locator("#surface").evaluate(PUT, strokes)
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def written(text, **style):
    return write(text, origin=(40, 60), **style)


def ink_is_in_view(page):
    ink, area = (page.locator(name).bounding_box() for name in ("#strokes", "#surface"))
    return all(
        0 <= area[start] <= ink[start] and ink[start] + ink[side] <= area[start] + area[side]
        for start, side in (("x", "width"), ("y", "height"))
    )


def draw(page, text):
    corner = page.locator("#surface").bounding_box()
    strokes = write(text, origin=(corner["x"] + 40, corner["y"] + 60))
    for first, *rest in strokes:
        page.mouse.move(*first)
        page.mouse.down()
        for point in rest:
            page.mouse.move(*point)
        page.mouse.up()
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    return strokes


def test_writing_shows_the_reading_and_pointing_at_a_node_lights_its_ink(page):
    draw(page, "HAT")
    expect(page.locator("#reading")).to_have_text("HAT")
    expect(page.locator("#runners-up b")).to_have_text(list("HAT"))
    expect(page.locator("#alternatives li").first).to_be_visible()
    assert len({path.get_attribute("stroke") for path in page.locator("#letters path").all()}) == 3

    node = page.locator("#tree summary", has=page.get_by_text("T", exact=True)).first
    node.hover()
    lit, letter = (page.locator(ink).evaluate("ink => ink.getBBox().x") for ink in ("#lit", "#letters :last-child"))
    assert lit == pytest.approx(letter, abs=1)
    expect(page.locator("#terms")).to_contain_text("layout: how well its parts lie")
    page.locator("h1").hover()
    expect(page.locator("#lit path")).to_have_count(0)

    node.click()
    expect(node.locator("..").locator(".node").nth(1)).to_be_visible()
    page.locator("h1").hover()
    page.keyboard.press("Tab")
    expect(page.locator("#terms p b")).to_have_text(page.locator(":focus b").inner_text())
    expect(page.locator("#lit path").first).to_be_attached()
    page.keyboard.press("Escape")
    expect(page.locator("#lit path")).to_have_count(0)


def test_joins_that_hold_no_ink_get_no_row(page):
    strokes = [[(x + 40, y + 60) for x, y in stroke] for stroke in joined("hello")]
    [word] = Recognizer().recognize(strokes).objects
    joins = [part for part in word.children[0].children if part.label == "join"]
    put(page, strokes)
    expect(page.locator("#tree b[style]")).to_have_text(list("hello"))
    assert page.locator("#tree").get_by_text("join", exact=True).count() == sum(bool(one.children) for one in joins)
    assert not all(one.children for one in joins)


def test_a_term_of_any_name_is_shown(page):
    def add_term(route):
        result = route.fetch().json()
        result["objects"][0]["terms"]["<i>new"] = -2.0
        route.fulfill(json=result)

    page.route("**/recognize", add_term)
    put(page, written("L"))
    page.locator(".node").first.click()
    expect(page.locator("#terms")).to_contain_text("\N{MINUS SIGN}2.0<i>new: a term of this rule, which speaks against")


def test_choosing_an_alternative_shows_its_tree(page):
    put(page, written("A90"))
    reading, first = page.locator("#reading").inner_text(), page.locator("#alternatives button").first
    text, bits = first.inner_text().rsplit(" ", 1)
    assert bits.startswith("\N{MINUS SIGN}")
    for spelled in (text, reading):
        first.click()
        expect(page.locator("#tree b[style]")).to_have_text(list(spelled.replace(" ", "")))
        expect(page.locator("#reading")).to_have_text(reading)


def test_a_struck_word_is_marked_and_not_copied(page):
    put(page, [*written("HAT CAT"), [[x, 105 + x / 50] for x in range(25, 335, 5)]])
    expect(page.locator("#reading s")).to_have_text("HAT")
    press(page, "Copy")
    page.locator("#label").press("Control+v")
    expect(page.locator("#label")).to_have_value("CAT")


def test_a_doubtful_reading_shows_its_reason(page):
    put(page, written("HAT"))
    expect(page.locator("#reason")).to_have_text("")
    put(page, [[[58, 35]], [[86, 35]]])
    expect(page.locator("#reading .doubtful")).to_have_text("HAT")
    expect(page.locator("#summary")).to_contain_text("doubtful")
    expect(page.locator("#reason")).to_have_text('a mark over the "H" in "HAT" was not read')


def test_undo_clear_save_and_keep(page, server):
    put(page, written("LT"))
    count, label = len(write("LT")), page.get_by_label("This should read")
    label.fill("LT")
    press(page, "Clear")
    expect(page.locator("#reading")).to_have_text("")
    expect(label).to_have_value("")
    press(page, "Undo")
    expect(label).to_have_value("LT")
    expect(page.locator("#strokes path")).to_have_count(count)
    page.keyboard.press("Control+z")
    expect(page.locator("#strokes path")).to_have_count(count - 1)

    with page.expect_download() as download:
        press(page, "Save as JSON")
    [saved] = read_ink(download.value.path())
    assert len(saved.ink.strokes) == count - 1

    label.fill("<b>L-")
    press(page, "Keep sample")
    expect(page.locator("#message")).to_contain_text(re.compile('Not kept.*"<b>L-"'))
    label.fill("<-")
    page.get_by_label("One symbol").check()
    press(page, "Keep sample")
    expect(page.locator("#message")).to_contain_text('Kept "<-" as sample 1')
    expect(label).to_have_value("")
    expect(page.get_by_label("One symbol")).not_to_be_checked()
    [kept] = read_ink(server.pad.samples.path)
    assert kept.options == {"expect": "letter"}
    assert (kept.label, kept.ink.points.tolist()) == ("<-", saved.ink.points.tolist())


def test_teaching_from_samples_to_a_new_grammar(page, server, end_training):
    for count, text in enumerate(("7", "L"), 1):
        put(page, written(text))
        page.get_by_label("This should read").fill(text)
        press(page, "Keep sample")
        expect(page.locator("#samples li")).to_have_count(count)
    press(page, "Remove L")
    expect(page.locator("#samples b")).to_have_text(["7"])

    press(page, "Train")
    expect(page.locator("#training")).to_contain_text("Learning rules")
    put(page, written("SOS"))
    expect(page.locator("#reading")).to_have_text("SOS")
    end_training("digits")
    expect(page.locator("#training")).to_contain_text("mine-grammar-1")
    expect(page.locator("#grammars :checked")).to_contain_text("mine-grammar-1")
    expect(page.locator("#reading")).to_contain_text("0")
    page.locator("#grammars").select_option(index=0)
    expect(page.locator("#reading")).to_have_text("SOS")


def test_ink_stays_in_view_in_a_narrow_window_and_after_a_reload(page):
    put(page, written("HELLO WORLD"))
    page.get_by_label("This should read").fill("HELLO")
    page.set_viewport_size({"width": 500, "height": 400})
    expect(page.locator("#paper")).not_to_have_attribute("transform", "scale(1) translate(0 0)")
    assert ink_is_in_view(page)
    page.reload()
    expect(page.locator("#reading")).to_have_text("HELLO WORLD")
    expect(page.get_by_label("This should read")).to_have_value("HELLO")
    assert ink_is_in_view(page)

    put(page, [[[300, 100], [300, 120]]])  # lands where it is written, on the shrunken paper
    stroke, area = (page.locator(name).last.bounding_box() for name in ("#strokes path", "#surface"))
    assert stroke["x"] + stroke["width"] / 2 - area["x"] == pytest.approx(300, abs=1)
    put(page, [[[300, 100], [300, 900]]])
    assert ink_is_in_view(page)


def test_opens_a_file_in_any_units(page, tmp_path):
    records = [{"strokes": write(text, size=0.001, origin=(-5, 7)), "label": text} for text in ("CAT", "DOG")]
    (tmp_path / "two.jsonl").write_text("\n".join(map(json.dumps, records)))
    (tmp_path / "bad.inkml").write_text("<ink")
    page.locator("#file").set_input_files(tmp_path / "two.jsonl")
    expect(page.locator("#reading")).to_have_text("CAT")
    page.locator("#number").press("ArrowUp")
    expect(page.locator("#reading")).to_have_text("DOG")
    assert ink_is_in_view(page)
    page.locator("#file").set_input_files(tmp_path / "bad.inkml")
    expect(page.locator("#fault")).to_contain_text("bad.inkml")
    expect(page.locator("#reading")).to_have_text("DOG")


def test_a_pen_with_its_palm_barrel_button_and_eraser(visit, server):
    page = visit(server, has_touch=True)
    device, strokes = page.context.new_cdp_session(page), page.locator("#strokes path")

    def pen(kind, x, y, button="none", buttons=0):
        event = {"type": f"mouse{kind}", "x": x, "y": y, "button": button, "buttons": buttons, "pointerType": "pen"}
        device.send("Input.dispatchMouseEvent", event)

    def touch(kind, *places):
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in places]})

    touch("touchStart", (500, 250))  # the palm lands first
    pen("Pressed", 100, 100, "left", 1)
    pen("Moved", 100, 200, "left", 1)
    pen("Released", 100, 200, "left")
    touch("touchEnd")
    page.touchscreen.tap(500, 250)  # and again between strokes
    pen("Pressed", 200, 100, "left", 1)
    pen("Pressed", 200, 150, "right", 3)
    pen("Moved", 200, 200, "left", 3)
    pen("Released", 200, 200, "left", 2)  # the tip lifts, and the barrel button is still held
    pen("Moved", 400, 200, "right", 2)
    expect(strokes).to_have_count(2)
    pen("Released", 400, 200, "right")
    assert [stroke.evaluate("path => path.getBBox().width") for stroke in strokes.all()] == [0, 0]

    # Chromium's protocol has no eraser. It crosses the first stroke between that stroke's two points.
    for kind, x, button, buttons in (("down", 60, 5, 32), ("move", 140, -1, 32), ("up", 140, 5, 0)):
        event = {"pointerType": "pen", "clientX": x, "clientY": 150, "button": button, "buttons": buttons}
        page.locator("#surface").dispatch_event(f"pointer{kind}", event)
    assert [round(stroke.bounding_box()["x"], -2) for stroke in strokes.all()] == [200]
    page.get_by_label("Finger writes").check()
    page.touchscreen.tap(500, 250)
    expect(strokes).to_have_count(2)


def test_on_a_phone_a_tapped_node_stays_lit_with_the_ink_in_sight(visit, serve):
    engine = Engine("alphanumeric", Options(pattern="AAA|AA"))
    page = visit(serve(host="127.0.0.1", engine=engine), **PHONE)
    expect(page.locator("#grammar")).to_contain_text("alphanumeric --pattern 'AAA|AA'")
    put(page, written("HAT", size=60))
    node = page.locator("#tree summary", has=page.get_by_text("T", exact=True))
    node.tap()
    assert page.evaluate("scrollY > 0 && document.documentElement.scrollWidth <= 390")
    for shown in (page.locator("#lit"), page.locator("#terms")):
        expect(shown).to_be_in_viewport(ratio=0.99)


def test_a_slow_or_stopped_server_is_shown_with_the_way_back(page, server, serve):
    page.clock.install()
    page.reload()
    held = []
    page.route("**/recognize", lambda route: held.append(route), times=1)
    with page.expect_request("**/recognize"):
        page.locator("#surface").evaluate(PUT, written("L"))
    page.clock.run_for(2000)
    expect(page.locator("#connection")).to_contain_text("Waiting")
    held[0].continue_()
    expect(page.locator("#connection")).to_be_empty()

    server.shutdown()
    server.server_close()
    put(page, write("T", origin=(130, 60)))
    expect(page.locator("#connection")).to_contain_text(f"hwrec pad --port {server.server_port}")
    serve(server.server_port)
    page.clock.run_for(2000)
    expect(page.locator("#reading")).to_have_text("LT")
    expect(page.locator("#connection")).to_be_empty()
