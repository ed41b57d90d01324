"""Numbers as people read them."""

import math


def numeral(value: float, style: str = "") -> str:
    """Three significant figures, and whole numbers in full. `style` is "%" or a format such as ".2f"."""
    if style == "%":
        if 0.9995 <= value < 1:  # nearly all must not read as 100%
            return f"{100 * float(numeral(value)):.10g}%"
        return numeral(value * 100) + "%"
    if style:
        text = format(value, "z" + style)
    elif abs(value) < 1e12 and (abs(value) >= 1000 or value == round(value)):
        text = f"{value:z.0f}"
    elif 100 <= abs(value) < 1000:
        text = f"{value:.4g}"
    else:
        text = f"{value:.3g}"
        if text == "1" and value < 1 - 1e-8:  # a share just short of 1 must not read as all of it
            text = f"{value:.{math.ceil(-math.log10(1 - value)) + 1}f}"
    mantissa, power, exponent = text.partition("e")
    return mantissa.replace("-", "−") + (f"e{int(exponent)}" if power else "")


def short_decimal(value: float, style: str = "") -> str:
    """Every figure of a number that has at most six; nothing for a longer one, or if `style` sets the figures."""
    scaled = value * 100 if style == "%" else value
    if (
        style not in ("", "%")
        or not 1e-4 <= abs(scaled) < 1e6
        or not math.isclose(scaled, float(f"{scaled:.6g}"), rel_tol=1e-12)
    ):
        return ""
    return numeral(scaled, ".6g") + style
