"""SVG whose paths follow the pen. Points are in the units of the outermost viewBox."""

import re
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

import numpy as np

from hwrec.ink.readers.svg_ink import drawn_ink
from hwrec.ink.readers.svg_own import own_samples
from hwrec.ink.readers.svg_scene import Scene
from hwrec.ink.readers.svg_shapes import MALFORMED, check_path_sizes, malformed
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.ink.source import Source
from hwrec.ink.xml_tree import expect_root


def read(source: Source) -> Iterator[Sample | Failure]:
    root = expect_root(source.xml, "svg")
    has_own = False
    for sample in own_samples(source, root):
        has_own = True
        yield sample
    if has_own:
        return
    pages = [group for group in root.findall("g") if re.fullmatch(r"p\d+", group.get("id", ""))]
    # reMarkable's exporters hide all pages but one, and turn them with a script.
    is_paged = len(pages) > 1 and any("none" in page.get("style", "") for page in pages)
    for page in pages if is_paged else ():
        page.attrib.pop("style", None)
    try:
        scene = Scene(root)
    except MALFORMED:
        raise malformed(root) from None
    if not is_paged:
        yield source.sample(_ink(scene, root))
    for number, page in enumerate(pages if is_paged else (), 1):
        yield source.attempt(f"page {number}", partial(_ink, scene, page), number, page=number)


def _ink(scene: Scene, top: Element) -> Ink:
    check_path_sizes(top)
    with np.errstate(all="ignore"):
        return drawn_ink(scene, top)
