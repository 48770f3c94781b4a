import numpy as np
import pytest

from hwrec.ink.readers import svg_sheet

HOOK = [[1, 1], [2, 9], [8, 10]]
PEN = '<polyline points="1 1 2 9 8 10"/>'
OTHER = '<polyline class="old" id="old" points="20 20 21 29 28 30"/>'
OUTLINE = '<path d="M30 10l1 30 20 1v-2l-18-1-1-28z" fill="black" stroke="none"/>'
RULING = "".join(f'<path d="M0 {y}h100" stroke="#88f"/>' for y in range(10, 100, 10))


def svg(body, root=""):
    return f'<svg viewBox="0 0 100 50" {root}><g fill="none" stroke="black">{body}</g></svg>'


@pytest.fixture
def strokes_of(strokes_in):
    return lambda *parts: [np.round(stroke, 6).tolist() for stroke in strokes_in("a.svg", svg(*parts))]


@pytest.mark.parametrize(
    "css",
    [
        "svg g > .old { display: none }",
        "polyline + polyline { visibility: hidden }",
        "polyline:not(:first-of-type) { opacity: 0% }",
        "[id^=ol] { stroke: rgb(0 0 0 / 0) }",
        "#old { stroke-width: 0 } .old { stroke-width: 1 }",
        ".old { display: none !important } #old { display: inline }",
        ".old { stroke: none; stroke: nonsense }",
        ":root { --gone: transparent } .old { stroke: var(--unset, var(--gone)) }",
        ".old { color: transparent; stroke: currentColor }",
        "@media screen and (min-width: 50px) { .old { display: none } } @media print { polyline { display: none } }",
        "@media (prefers-color-scheme: dark) { * { display: none } } .old { /* } */ display: NONE }",
        ".old { display: none } @layer base { #old { display: inline } } polyline:hover, a::b { display: none }",
    ],
)
def test_style_sheets_hide_what_a_browser_hides(strokes_of, css):
    assert strokes_of(f"<style>{css}</style>{PEN}{OTHER}") == [HOOK]


@pytest.mark.parametrize(
    "body",
    [
        f'{PEN}<g style="display:none !important">{OTHER}</g>',
        f'<g visibility="hidden">{OTHER}<g visibility="visible">{PEN}</g></g>',
        f'{PEN}<g opacity=".5"><g opacity=".8" stroke="#ff0"><g opacity="1">{OTHER}</g></g></g>',
        f"<switch><title/>{PEN}{OTHER}</switch>",
        f'<switch><g systemLanguage="fr">{OTHER}</g><g requiredExtensions="x">{OTHER}</g>{PEN}</switch>',
        f'<switch><g systemLanguage="de, en-GB">{PEN}</g>{OTHER}</switch>',
        f'<defs><g id="a">{PEN}</g><g id="a">{OTHER}</g></defs><use href="#a"/><marker>{OTHER}</marker>',
        f'<defs><g id="a"><symbol>{OTHER}</symbol>{PEN}</g></defs><use href="#a"/>',
        f'{PEN}<path d="M0 0h24v24H0z" stroke="none"/>',
        f'<clipPath id="c"><rect width="15" height="15"/></clipPath><g clip-path="url(#c)">{PEN}{OTHER}</g>',
        f'<svg width="15" height="15">{PEN}{OTHER}</svg>',
        f'{OTHER}<rect x="15" y="15" width="20" height="20" fill="white"/>{PEN}',
        f'{PEN}<rect width="100" height="50" fill="white" fill-opacity="0"/>',
        '<mask id="m"><rect width="100%" height="100%" fill="white"/><path d="M0 0L30 30" stroke="#000" '
        f'stroke-width="20"/></mask><g mask="url(#m)">{OTHER}</g>{PEN}',
        f'<rect width="100%" height="100%" fill="#222"/><g stroke="white">{PEN}</g><g stroke="#222">{OTHER}</g>',
        f"{RULING}{PEN}",
        f'{PEN}<path d="M40 10l9 1 1 9-9-1z" fill="red" stroke="none"/>',
    ],
)
def test_only_what_shows_is_ink(strokes_of, body):
    assert strokes_of(body) == [HOOK]


LINE = '<line x1="2" y1="2" x2="4" y2="6"/>'


@pytest.mark.parametrize(
    ("body", "stroke"),
    [
        (f'<g transform="scale(9)" style="transform: translate(10%, 1px)">{LINE}</g>', [[12, 3], [14, 7]]),
        (f'<g style="transform: rotate(.5turn); transform-origin: center">{LINE}</g>', [[98, 48], [96, 44]]),
        (f'<g style="scale: 1 -1; transform-origin: center; transform-box: fill-box">{LINE}</g>', [[2, 6], [4, 2]]),
        (
            f'<symbol id="s" viewBox="0 0 10 10">{LINE}</symbol><use href="#s" x="1" width="40" height="20"/>',
            [[15, 4], [19, 12]],
        ),
        (f'<symbol id="s" viewBox="0 0 10 10">{LINE}</symbol><use href="#s"/>', [[35, 10], [45, 30]]),
        (f'<svg width="40" height="20" viewBox="2 2 10 10" preserveAspectRatio="none">{LINE}</svg>', [[0, 0], [8, 8]]),
        (
            f'<svg width="40" height="20" viewBox="0 0 10 10" preserveAspectRatio="xMinYMax slice">{LINE}</svg>',
            [[8, -12], [16, 4]],
        ),
        ('<line x1="10%" y1="10%" x2="20%" y2="1in"/>', [[10, 5], [20, 96]]),
    ],
)
def test_places(strokes_of, body, stroke):
    assert strokes_of(body) == [stroke]


def test_a_stretched_root_keeps_its_unit_of_x(strokes_of):
    assert strokes_of(LINE, 'width="50" height="50" preserveAspectRatio="none"') == [[[2, 4], [4, 12]]]


def test_a_ruled_page_with_no_writing_is_blank(strokes_of):
    assert strokes_of(RULING) == []


@pytest.mark.parametrize(
    "body",
    [
        RULING + OUTLINE,
        f'<g transform="rotate(3)">{RULING}</g>{OUTLINE}',
        PEN + OUTLINE * 2,
        PEN + '<path d="M40 10l9 1 1 9-9-1z" fill="red" stroke="none"/>' * 3,
        RULING + OUTLINE.replace('z" fill="black" stroke="none"', 'h-2" fill="black"'),
        OUTLINE.replace('stroke="none"', 'stroke="black"'),
    ],
)
def test_writing_in_outlines_is_refused(refusal, body):
    assert "filled outlines" in refusal("a.svg", svg(body))


@pytest.mark.parametrize("selector", ["a g g g g g g g g g line", "a ~ line", "line:nth-of-type(2)", "g:has(a)"])
def test_costly_selectors_are_bounded(refusal, monkeypatch, selector):
    monkeypatch.setattr(svg_sheet, "MAX_MATCHING_STEPS", 10_000)
    body = f"<style>{selector} {{ fill: red }}</style>{'<g>' * 60}{LINE * 300}{'</g>' * 60}"
    assert "steps to apply" in refusal("a.svg", svg(body))


def test_use_cannot_repeat_a_long_element_without_end(refusal):
    body = f'<g id="a" class="{"a" * 100_000}"/>' + '<use href="#a"/>' * 300
    assert "characters repeated by <use>" in refusal("a.svg", svg(body))
