"""The colours of the style roles."""

from rich.style import Style

PLAIN_ROLES = {"bold": "bold", "italic": "italic", "underline": "underline", "reverse": "reverse", "caret": "none"}

# "terminal" uses the terminal's own sixteen colours, so it suits a light or a dark one, and costs the fewest bytes.
THEMES = {
    "terminal": {
        "": "none", "faint": "dim", "accent": "cyan", "code": "cyan", "good": "green", "bad": "red",
        "second": "magenta", "third": "green", "fourth": "red", "learner": "yellow",
    },
    "dark": {
        "": "color(253) on color(234)", "faint": "color(245)", "accent": "color(75)", "code": "color(116)",
        "good": "color(114)", "bad": "color(210)", "second": "color(215)", "third": "color(114)",
        "fourth": "color(176)", "learner": "color(228)",
    },
    "light": {
        "": "color(235) on color(231)", "faint": "color(243)", "accent": "color(25)", "code": "color(30)",
        "good": "color(28)", "bad": "color(160)", "second": "color(166)", "third": "color(28)",
        "fourth": "color(127)", "learner": "color(94)",
    },
}  # fmt: skip


class Styles(dict[str, Style]):
    """The style for a span's roles."""

    def __init__(self, theme: str) -> None:
        self._roles = PLAIN_ROLES | THEMES[theme]

    def __missing__(self, roles: str) -> Style:
        styles = [self._roles[role] for role in ["", *roles.split()]]
        self[roles] = Style.combine(map(Style.parse, styles))
        return self[roles]
