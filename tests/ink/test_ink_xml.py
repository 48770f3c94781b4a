import gzip

import numpy as np
import pytest

from hwrec import read_ink


def inkml(body):
    return f'<ink xmlns="http://www.w3.org/2003/InkML">{body}</ink>'


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg"><g fill="none" stroke="black">{body}</g></svg>'


def channels(*names):
    return "<traceFormat>" + "".join(f"<channel name={name}/>" for name in names) + "</traceFormat>"


@pytest.mark.parametrize(
    ("trace", "points"),
    [
        ("1125 18432,'23'43,\"7\"-8,3-5", [[1125, 18432], [1148, 18475], [1178, 18510], [1211, 18540]]),
        ("0 0,'1 5,1 6,!9 7", [[0, 0], [1, 5], [2, 6], [9, 7]]),
        ("1 2, * 3, ? 4, #A .5 T", [[1, 2], [1, 3], [10, 0.5]]),
        ("0 0,'2'1,* *,", [[0, 0], [2, 1], [4, 2]]),
    ],
)
def test_inkml_values(strokes_in, trace, points):
    assert strokes_in("a.xml", inkml(f"<trace>{trace}</trace>")) == [points]


def test_inkml_draws_only_the_pen(strokes_in):
    body = """
        <definitions>
          <trace xml:id="unused">9 9</trace>
          <brush xml:id="marker"><brushProperty name="transparency" value="127"/></brush>
        </definitions>
        <trace xml:id="a" continuation="begin">1 1</trace>
        <trace type="penUp">9 9</trace>
        <traceGroup brushRef="#marker"><trace>9 9</trace></traceGroup>
        <traceGroup><traceGroup><trace>3 3</trace><traceView traceDataRef="#a"/></traceGroup></traceGroup>
        <trace continuation="end" priorRef="#a">2 2</trace>"""
    assert strokes_in("a.inkml", inkml(body)) == [[[1, 1], [2, 2]], [[3, 3]]]


def test_inkml_contexts_order_turn_and_scale_the_channels(strokes_in):
    resolutions = "".join(
        f'<channelProperty channel="{axis}" name="resolution" value="{value}"/>' for axis, value in ("X2", "Y4")
    )
    body = f"""
        <definitions>
          <context xml:id="turned">{channels('"T"', '"Y" orientation="-ve"', '"X"')}</context>
          <context xml:id="fine"><inkSource>{channels('"X"', '"Y"')}{resolutions}</inkSource></context>
        </definitions>
        <trace contextRef="#turned">0 2 1</trace><trace>1 2</trace><context contextRef="#fine"/><trace>8 8</trace>"""
    assert strokes_in("a.inkml", inkml(body)) == [[[1, -2]], [[1, 2]], [[8, 4]]]


@pytest.mark.parametrize(
    ("body", "strokes"),
    [
        ('<path d="m1 1 2 0v3M9 9h1"/>', [[[1, 1], [3, 1], [3, 4]], [[9, 9], [10, 9]]]),
        ('<g transform="translate(10)"><line transform="scale(2)" x2="1" y2="2"/></g>', [[[10, 0], [12, 4]]]),
        ('<polyline points="0,0 1-1"/><polyline points="1,-1 2,0"/>', [[[0, 0], [1, -1], [2, 0]]]),
        ('<circle cx="1" cy="2" r="1" fill="black"/><rect width="9" height="9"/>', [[[1, 2]]]),
        ('<defs><path id="a" d="M0 0H1"/></defs><use href="#a" y="5"/>', [[[0, 5], [1, 5]]]),
        ('<svg x="1" width="2" height="2" viewBox="0 0 1 1"><line x2="1"/></svg>', [[[1, 0], [3, 0]]]),
        ('<style>.a{display:none}</style><line class="a" x2="1"/><line y2="1"/>', [[[0, 0], [0, 1]]]),
        ('<line x2="1" stroke="yellow" opacity=".3"/><line x2="2" stroke="#fff"/><line y2="1"/>', [[[0, 0], [0, 1]]]),
    ],
)
def test_svg_shapes(strokes_in, body, strokes):
    assert strokes_in("a.svg", svg(body)) == strokes


@pytest.mark.parametrize("shape", ['<path d="M5 0A5 5 0 0 1 -5 0"/>', '<circle r="5"/>'])
def test_svg_curves_are_followed(strokes_in, shape):
    (points,) = strokes_in("a.svg", svg(shape))
    assert len(points) > 10 and np.hypot(*np.transpose(points)) == pytest.approx(5)


def test_svg_pages_are_samples(saved):
    pages = '<g id="p1"><line x2="1"/></g><g id="p2" style="display:none"><line x2="2"/></g>'
    samples = read_ink(saved("a.svg", f"<svg>{pages}</svg>"))
    assert [(sample.page, sample.ink.points[1, 0]) for sample in samples] == [(1, 1), (2, 2)]


def test_xournal_pages_layers_and_tools(saved):
    layer = '<layer><stroke tool="pen">1 2 3 4</stroke><stroke tool="highlighter">0 0 1 1</stroke></layer>'
    path = saved("a.xopp", gzip.compress(f"<xournal><page/><page>{layer}{layer}</page></xournal>".encode()))
    blank, written = read_ink(path)
    assert (blank.page, len(blank.ink.points)) == (1, 0)
    assert (written.id, written.page, written.ink.starts.tolist()) == (f"{path}:2", 2, [0, 2, 4])


def test_iam_whiteboard_corners_are_not_ink(saved):
    document = """<WhiteboardCaptureSession>
        <General><Form writerID="7"/></General><Transcription><TextLine text="HI"/></Transcription>
        <WhiteboardDescription><DiagonallyOppositeCoords x="9" y="9"/></WhiteboardDescription>
        <StrokeSet><Stroke><Point x="1" y="2"/></Stroke></StrokeSet></WhiteboardCaptureSession>"""
    (sample,) = read_ink(saved("a.xml", document))
    assert (sample.ink.points.tolist(), sample.label, sample.writer) == ([[1, 2]], "HI", "7")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.svg", '<svg><path d="M0 0H9V9Z" fill="black"/></svg>', "filled outlines"),
        ("a.svg", svg('<path d="M0 0L1"/>'), "<path>: malformed"),
        ("a.inkml", inkml("<trace>1 2, 3</trace>"), "trace 1, point 2: expected 2 numbers"),
        ("a.inkml", "<ink>\n<trace>", "line 2: broken XML"),
        ("a.inkml", svg(""), "expected <ink>, found <svg>"),
        ("a.xml", "<recipe/>", "no ink in it"),
        ("a.xml", '<!DOCTYPE ink [<!ENTITY a "1 2">]><ink><trace>&a;</trace></ink>', "entities"),
        ("a.xopp", "<xournal><page><stroke>1 2 3</stroke></page></xournal>", "page 1, stroke 1: 3 numbers"),
    ],
)
def test_refusals_name_the_cause(refusal, name, content, message):
    assert message in refusal(name, content)
