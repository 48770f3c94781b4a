"""Embeds the pictures of a notebook."""

import io
import zlib

from pypdf.generic import IndirectObject

from hwrec.errors import InkError
from hwrec.export.pdf.original import Original
from hwrec.export.pdf.spool import DEFLATED, FORM, Spool
from hwrec.export.pdf.syntax import transform
from hwrec.ink.limits import check_limit
from hwrec.ink.look import scaling

_MOST_PIXELS = 50_000_000
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}


def add_picture(data: bytes, spool: Spool) -> IndirectObject:
    """Something that fills the unit square."""
    return _formula(data, spool) if data.startswith(b"%PDF") else _raster(data, spool)


def _formula(data: bytes, spool: Spool) -> IndirectObject:
    """Xournal++ keeps LaTeX as a small PDF."""
    drawing, (left, bottom, right, top), *_ = Original(io.BytesIO(data), spool).page(0)
    content = transform(scaling(1 / (right - left), 1 / (top - bottom), (left, bottom))) + "/Formula Do"
    resources = {"/XObject": {"/Formula": drawing}}
    return spool.add_stream(content.encode(), {**FORM, "/BBox": (0, 0, 1, 1), "/Resources": resources})


def _raster(data: bytes, spool: Spool) -> IndirectObject:
    from PIL import ExifTags, Image, ImageOps

    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP")) as opened:
            check_limit(opened.width * opened.height, _MOST_PIXELS, "pixels in a picture")
            is_upright = opened.getexif().get(ExifTags.Base.Orientation, 1) == 1
            is_ready = opened.format == "JPEG" and opened.mode in _SPACES and is_upright
            image = opened if is_ready else ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise InkError("not a readable PNG, JPEG, GIF, BMP or WebP") from None
    common = {"/Subtype": "/Image", "/Width": image.width, "/Height": image.height, "/BitsPerComponent": 8}
    if is_ready:
        return spool.add_stream(data, {**common, "/Filter": "/DCTDecode", "/ColorSpace": _SPACES[image.mode]})
    opacity = zlib.compress(image.getchannel("A").tobytes())
    mask = spool.add_stream(opacity, {**common, **DEFLATED, "/ColorSpace": _SPACES["L"]})
    colours = zlib.compress(image.convert("RGB").tobytes())
    return spool.add_stream(colours, {**common, **DEFLATED, "/ColorSpace": _SPACES["RGB"], "/SMask": mask})
