import pytest

from hwrec import read_ink
from hwrec.ink.reading import read_source
from hwrec.ink.sample import Failure, Sample

TRACE = "<trace>1 2, 3 4</trace>"
MARKER = '<brush xml:id="marker"><brushProperty name="transparency" value="128"/></brush>'
YX = '<traceFormat><channel name="Y"/><channel name="X"/></traceFormat>'


@pytest.fixture
def strokes_of(strokes_in):
    return lambda body: strokes_in("a.inkml", f"<ink>{body}</ink>")


def binds(sources, targets):
    return "".join(
        [*(f'<bind source="{name}"/>' for name in sources), *(f'<bind target="{name}"/>' for name in targets)]
    )


def affine(rows, sources="", targets=""):
    return f'<mapping type="affine">{binds(sources, targets)}<affine>{rows}</affine></mapping>'


@pytest.mark.parametrize(
    ("mappings", "stroke"),
    [
        (affine("0 1 0, -1 0 10,"), [[2, 9], [4, 7]]),
        (affine("2 0 0, 0 1 0", "YX", "XY"), [[4, 1], [8, 3]]),
        (affine("1 0 0 0, 0 -1 0 0, 0 0 1 0", "XYT", "XYT"), [[1, -2], [3, -4]]),
        ('<mapping type="identity"/>', [[1, 2], [3, 4]]),
        ('<mapping mappingRef="#flip"/>', [[1, -2], [3, -4]]),
        ('<mapping type="unknown"/>' + affine("2 0 0, 0 2 0"), [[0.5, 1], [1.5, 2]]),
        (f'<mapping type="product">{affine("2 0", "X", "X")}{affine("1 5", "Y", "Y")}</mapping>', [[2, 7], [6, 9]]),
    ],
)
def test_canvas_transforms(strokes_of, mappings, stroke):
    flip = '<mapping xml:id="flip" type="affine"><affine>1 0 0, 0 -1 0</affine></mapping>'
    context = f"<context><canvasTransform>{mappings}</canvasTransform></context>"
    back = '<context canvasTransformRef="#DefaultCanvasTransform"/>'
    assert strokes_of(f"<definitions>{flip}</definitions>{context}{TRACE}{back}{TRACE}") == [stroke, [[1, 2], [3, 4]]]


def test_channels_are_brought_to_the_first_unit(strokes_of):
    def format(x, y):
        return f'<traceFormat><channel name="X" {x}/><channel name="Y" {y}/></traceFormat><trace>1 2</trace>'

    body = format("", 'units="cm"') + format('units="in"', 'units="m" orientation="-ve"')
    assert strokes_of(body) == [[[1, 20]], [[25.4, -2000]]]


@pytest.mark.parametrize(
    ("channels", "trace"),
    [
        ('<channel name="S"/>', "<trace>0 0 F, 1 1 T, 2 2 T, 9 9 F, 3 3 T</trace>"),
        ('<channel name="S"/>', "<trace>0 0 0, 1 1 1, 2 2 1, 9 9 0, 3 3 1</trace>"),
        ('<channel name="F"/>', '<trace type="indeterminate">0 0 0, 1 1 7, 2 2 8, 9 9 0, 3 3 5</trace>'),
        (
            '<intermittentChannels><channel name="S"/></intermittentChannels>',
            "<trace>1 1, 2 2 T, 9 9F, 8 8, 7 7 *, 6 6 ?, 3 3 T</trace>",
        ),
    ],
)
def test_the_tip_switch_parts_strokes(strokes_of, channels, trace):
    format = f'<traceFormat><channel name="X"/><channel name="Y"/>{channels}</traceFormat>'
    assert strokes_of(format + trace) == [[[1, 1], [2, 2]], [[3, 3]]]


@pytest.mark.parametrize(
    ("views", "strokes"),
    [
        ('<traceView traceDataRef="#a"/><traceView traceDataRef="#a" to="2"/>', [[1, 2, 3]]),
        ('<traceGroup><traceView traceDataRef="#a" from="2"/></traceGroup>', [[2, 3]]),
        ('<traceView traceDataRef="#group"/>', [[1, 2, 3], [4, 5], [6]]),
        ('<traceView traceDataRef="#group" from="1:3" to="2:1"/>', [[3], [4]]),
        ('<traceView traceDataRef="#tail" from="2"/>', [[6]]),
        (
            '<traceView><traceView traceDataRef="#a" to="1"/><traceView traceDataRef="#a" from="3"/></traceView>',
            [[1], [3]],
        ),
    ],
)
def test_views_show_defined_traces_once(strokes_of, views, strokes):
    defined = """<definitions><traceGroup xml:id="group">
        <trace xml:id="a">1 0, 2 0, 3 0</trace><trace>4 0, 5 0</trace><trace>6 0</trace></traceGroup>
        <traceView xml:id="tail" traceDataRef="#group" from="2"/></definitions>"""
    assert strokes_of(defined + views) == [[[x, 0] for x in stroke] for stroke in strokes]


@pytest.mark.parametrize(
    "body",
    [
        f'<context brushRef="#marker"/><trace>9 9</trace><context brushRef="#DefaultBrush"/>{TRACE}',
        '<context brushRef="#marker"/><trace>9 9</trace><trace contextRef="#plain">1 2, 3 4</trace>',
        f'<trace brushRef="#heir">9 9</trace>{TRACE}',
        '<trace contextRef="#marking">9 9</trace><trace brushRef="#reformed">1 2, 3 4</trace>',
        f'<traceGroup brushRef="#marker"><trace contextRef="#plain">9 9</trace></traceGroup>{TRACE}',
        f'{YX}<context traceFormatRef="#DefaultTraceFormat"/>{TRACE}',
        f'{YX}<context contextRef="#DefaultContext"/>{TRACE}',
        f'<context>{YX}</context><context xml:id="c"/><context contextRef="#plain"/>'
        '<trace contextRef="#c">2 1, 4 3</trace>',
    ],
)
def test_brushes_and_formats_are_inherited_and_reset(strokes_of, body):
    defined = f"""<definitions>{MARKER}<brush xml:id="heir" brushRef="#marker"/>
        <brush xml:id="reformed" brushRef="#marker"><brushProperty name="transparency" value="1"/></brush>
        <context xml:id="plain"/><context xml:id="base" brushRef="#heir"/><context xml:id="marking" contextRef="#base"/>
        </definitions>"""
    assert strokes_of(defined + body) == [[[1, 2], [3, 4]]]


@pytest.mark.parametrize(
    ("truths", "label"), [(["HELLO"], "HELLO"), (["H", "I"], "HI"), (["BUY", "MILK"], "BUY MILK"), (["H", ""], None)]
)
def test_groups_that_hold_all_the_ink_label_it(saved, truths, label):
    groups = "".join(
        f'<traceGroup><annotation type="truth">{truth}</annotation>{TRACE}</traceGroup>' for truth in truths
    )
    (sample,) = read_ink(saved("a.inkml", f"<ink><traceGroup>{groups}</traceGroup></ink>"))
    assert sample.label == label


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('<trace contextRef="other.inkml#yx">1 2</trace>', 'contextRef is "other.inkml#yx"'),
        (f'<context traceFormatRef="#gone"/>{TRACE}', "no such <traceFormat>"),
        ('<traceView traceDataRef="#gone"/>', 'traceDataRef is "#gone"'),
        ('<traceView xml:id="a" traceDataRef="#a"/>', "nested deeper"),
        ('<trace xml:id="a">1 2</trace><traceView traceDataRef="#a" from="0"/>', 'from="0"'),
        (f'<context><canvasTransform><mapping type="mathml"/></canvasTransform></context>{TRACE}', '"mathml"'),
        (f"<context><canvasTransform>{affine('1 0, 0 1')}</canvasTransform></context>{TRACE}", "each of 3"),
    ],
)
def test_what_cannot_be_followed_is_refused(refusal, body, message):
    assert message in refusal("a.inkml", f"<ink>{body}</ink>")


def test_samples_cannot_share_a_trace_without_end(saved, monkeypatch):
    monkeypatch.setattr("hwrec.ink.readers.inkml.MAX_VIEWED_POINTS", 3)
    sample = '<traceGroup><annotation type="id">a</annotation><traceView traceDataRef="#t"/></traceGroup>'
    text = f'<ink><definitions><trace xml:id="t">1 2, 3 4</trace></definitions>{sample * 3}</ink>'
    assert [type(item) for item in read_source(saved("a.inkml", text))] == [Sample, Sample, Failure]
