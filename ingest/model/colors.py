"""Everyday names for colours, the same for pages and links."""

import colorsys
import re

NEUTRAL = ("black", "gray", "white")

_HUES = {15: "red", 45: "orange", 70: "yellow", 170: "green", 255: "blue", 295: "purple", 345: "pink"}
_RGB = re.compile(r"rgba?\(\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*([\d.]+))?")


def color_name(red: float, green: float, blue: float) -> str:
    """The nearest plain name. Channels run from 0 to 255."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(min(part, 255) / 255 for part in (red, green, blue)))
    if saturation < 0.1 or value < 0.2:
        return "black" if value < 0.3 else "white" if value > 0.97 else "gray"
    return next((name for below, name in _HUES.items() if hue * 360 < below), "red")


def css_color_name(css: object) -> str | None:
    """Of `#rgb`, `#rrggbb` or `rgb()`, with or without alpha, or of a name. None if nothing shows."""
    if not isinstance(css, str):
        return None
    if found := _RGB.match(css):
        clear = found[4] is not None and not found[4].strip("0.")
        return None if clear else color_name(*map(float, found.groups()[:3]))
    digits = css.lower().removeprefix("#")
    if not re.fullmatch(r"[0-9a-f]{1,8}", digits):
        return None if digits in ("", "none", "transparent") else digits
    if len(digits) <= 4:
        digits = "".join(digit * (6 if len(digits) == 1 else 2) for digit in digits)
    opacity = int(digits[6:].ljust(2, "f"), 16) / 255
    on_paper = (255 - (255 - part) * opacity for part in bytes.fromhex(digits[:6].zfill(6)))
    return color_name(*on_paper) if opacity else None
