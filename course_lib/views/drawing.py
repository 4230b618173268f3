"""A finished figure, in the forms that notebooks, code hosts and web pages show."""

import io
import os
import re
import warnings
from base64 import b64encode
from functools import cached_property, lru_cache
from html import escape
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from PIL import Image

from ..core import Text
from . import theme

PNG_SCALE = 1.75
_SVG_SETTINGS: Any = {"svg.fonttype": "none", "svg.hashsalt": "search-course"}
_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))
_STYLE = re.compile(r' style="[^"<>]*"(?=[^<>]*>)')
_PAINT = re.compile(r"(fill|stroke): (#[0-9a-f]{6})")
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_FONTS = re.compile(r"'DejaVu Sans', [^;\"]*sans-serif")


def on_the_web() -> bool:
    """Whether the notebook is being run to build the web edition."""
    return bool(os.environ.get("SEARCH_COURSE_WEB"))


class Drawing:
    """Shows a figure in the page's own light or dark colours. `alt` says what it shows.

    A trusted notebook shows the SVG. Where that is not allowed, viewers fall back on the PNG.
    """

    def __init__(self, figure: Figure, alt: Text) -> None:
        self.figure, self.alt = figure, str(alt)  # In the language of the figure's own words.
        self.width, self.height = (round(inches * 96) for inches in figure.get_size_inches())

    def svg(self) -> str:
        """An `<svg>` element, which can stand in a page or as a file."""
        return self._svg

    def png(self) -> bytes:
        """The picture in the light colours, sharp on dense screens."""
        return self._png

    def html(self) -> str:
        """An `<img>` that needs no other file, script or style sheet."""
        data = b64encode(self.svg().encode()).decode()
        return (
            f'<img src="data:image/svg+xml;base64,{data}" alt="{escape(self.alt)}" '
            f'width="{self.width}" class="dark-light" style="max-width:100%;height:auto">'
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture for print or slides, as the name's ending says: .png, .svg or .pdf."""
        self._render(path, dpi=192)

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        if on_the_web():
            return {"text/html": self.html(), "text/plain": self.alt}, {}
        png = b64encode(self.png()).decode()
        data = {"image/svg+xml": self.svg(), "image/png": png, "text/plain": self.alt}
        return data, {"image/png": {"width": self.width, "alt": self.alt}}

    def __repr__(self) -> str:
        return f"Drawing({self.alt!r})"

    @cached_property
    def _svg(self) -> str:
        text = io.StringIO()
        with matplotlib.rc_context(_SVG_SETTINGS):
            self._render(text, format="svg", metadata=_NO_METADATA)
        # matplotlib's own style sheet would restyle every SVG in a page that this one is put in.
        body = re.sub(r"<style.*?</style>", "", text.getvalue().split("<svg", 1)[1], count=1)
        attributes, content = body.split(">", 1)
        svg = (
            f'<svg{attributes} role="img" style="fill:{theme.adaptive(theme.INK)};'
            f'stroke-linejoin:round;max-width:100%"><desc>{escape(self.alt)}</desc>'
            # As an image, the SVG takes its theme from the page that holds it.
            "<style>svg:root{color-scheme:light dark}</style>"
            + _STYLE.sub(lambda style: _themed(style[0]), content)
        )
        return _NOT_XML.sub("\N{REPLACEMENT CHARACTER}", svg)

    @cached_property
    def _png(self) -> bytes:
        full, small = io.BytesIO(), io.BytesIO()
        self._render(full, format="tiff", dpi=96 * PNG_SCALE)
        # A palette makes the file a third of the size, and lessons are stored with their pictures.
        with_palette(Image.open(full)).save(small, "png")
        return small.getvalue()

    def _render(self, target: Any, **options: Any) -> None:
        with warnings.catch_warnings():
            # The browser draws an SVG's text with its own fonts, which cover more scripts.
            warnings.filterwarnings("ignore", "Glyph .* missing from font")
            self.figure.savefig(target, **options)
        self.figure.set_layout_engine(None)  # Laid out once is enough.


def with_palette(image: Image.Image) -> Image.Image:
    """An image in 256 colours, the commonest exact. Pillow's own ways tint large pale areas."""
    pixels = np.asarray(image.convert("RGBA")).view(np.uint32).ravel()
    starts = np.append(0, np.flatnonzero(pixels[1:] != pixels[:-1]) + 1)  # Of runs of one colour.
    lengths = np.diff(starts, append=len(pixels))
    distinct, colour_of_run = np.unique(pixels[starts], return_inverse=True)
    colours = distinct.view(np.uint8).reshape(-1, 4)[:, :3]
    commonest = colours[np.argsort(-np.bincount(colour_of_run, lengths))[:64]]
    spread = Image.fromarray(colours[None]).quantize(192, Image.Quantize.FASTOCTREE).getpalette()
    palette = np.vstack([commonest, np.reshape(spread or [], (-1, 3))[:192]]).astype(np.int32)
    nearest = ((palette**2).sum(axis=1) - 2 * (colours @ palette.T)).argmin(axis=1)
    indices = np.repeat(nearest[colour_of_run].astype(np.uint8), lengths)
    result = Image.fromarray(indices.reshape(image.height, image.width))
    result.putpalette(palette.astype(np.uint8).tobytes())
    return result


@lru_cache(maxsize=256)
def _themed(style: str) -> str:
    """Follow each colour with its adaptive form, which a viewer that lacks it will skip."""
    style = _FONTS.sub("'DejaVu Sans', Verdana, sans-serif", style)
    return _PAINT.sub(lambda paint: f"{paint[0]}; {paint[1]}: {theme.adaptive(paint[2])}", style)
