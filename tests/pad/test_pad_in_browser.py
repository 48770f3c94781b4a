import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from writing import write

from hwrec import read_ink

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on the PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def page(browser, server):
    """The pad. Fails the test if the page raises an error or asks anything of another address."""
    page = browser.new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
    page.goto(server.url)
    expect(page.locator("#grammar")).to_contain_text("grammar")
    yield page
    page.close()
    assert not faults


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
    node.click()
    node.locator("..").locator(".node").nth(1).click()
    expect(page.locator("#lit path").first).to_be_attached()
    page.locator("h1").hover()
    expect(page.locator("#lit path")).to_have_count(0)


def test_a_doubtful_reading_shows_its_reason(page):
    strokes = draw(page, "HAT")
    expect(page.locator("#reason")).to_have_text("")
    x, y = strokes[0][0]
    for across in (18, 46):
        page.mouse.click(x + across, y - 25)
    expect(page.locator("#summary")).to_contain_text("doubtful")
    expect(page.locator("#reason")).to_have_text('a mark over the "H" in "HAT" was not read')


def test_undo_clear_save_and_keep(page, server):
    count = len(draw(page, "LT"))
    page.get_by_role("button", name="Clear").click()
    expect(page.locator("#reading")).to_have_text("")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#strokes path")).to_have_count(count)
    page.keyboard.press("Control+z")
    expect(page.locator("#strokes path")).to_have_count(count - 1)

    with page.expect_download() as download:
        page.get_by_role("button", name="Save as JSON").click()
    [saved] = read_ink(download.value.path())
    assert len(saved.ink.strokes) == count - 1

    page.get_by_label("This should read").fill("<b>L-")
    page.get_by_role("button", name="Keep sample").click()
    expect(page.locator("#message")).to_contain_text('Kept "<b>L-" as sample 1')
    [kept] = read_ink(server.pad.samples)
    assert (kept.label, kept.ink.points.tolist()) == ("<b>L-", saved.ink.points.tolist())
