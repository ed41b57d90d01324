"""Note types, and the tables of the packages that we write: Anki's legacy format, which every version opens."""

from typing import Any

import msgspec

from ...course.model import Basic, Cloze, Reversed, Typed


class CardTemplate(msgspec.Struct):
    ord: int
    qfmt: str
    afmt: str
    name: str = ""
    id: int | None = None  # only since Anki 23.10
    bqfmt: str | None = ""
    bafmt: str | None = ""
    bfont: str | None = ""
    bsize: int | str | None = 0


class AnkiField(msgspec.Struct, rename="camel"):
    name: str
    id: int | None = None
    sticky: bool | None = False
    rtl: bool | None = False
    font: str | None = "Arial"
    size: int | float | str | None = 20
    description: str | None = ""
    plain_text: bool = False
    collapsed: bool = False
    exclude_from_search: bool = False
    tag: int | None = None
    prevent_deletion: bool = False


class NoteType(msgspec.Struct, rename="camel"):
    """Named as in the legacy format's JSON."""

    name: str
    flds: list[AnkiField]
    tmpls: list[CardTemplate]
    type: int = 0  # 1 for cloze
    css: str = ""
    preamble: str = msgspec.field(name="latexPre", default="")
    latex_post: str = ""
    latexsvg: bool | None = False
    sortf: int = 0
    original_stock_kind: int = 0
    mod: int | float = 0


PROTOBUF_NAMES: dict[type, dict[int, str]] = {
    CardTemplate: {1: "qfmt", 2: "afmt", 3: "bqfmt", 4: "bafmt", 6: "bfont", 7: "bsize", 8: "id"},
    AnkiField: {
        1: "sticky", 2: "rtl", 3: "font", 4: "size", 5: "description", 6: "plain_text", 7: "collapsed",
        8: "exclude_from_search", 9: "id", 10: "tag", 11: "prevent_deletion",
    },
    NoteType: {
        1: "type", 2: "sortf", 3: "css", 5: "preamble", 6: "latex_post", 7: "latexsvg", 9: "original_stock_kind",
    },
}  # fmt: skip

TYPE_IDS: dict[type, int] = {kind: 1_600_000_424_201 + n for n, kind in enumerate((Basic, Reversed, Typed, Cloze))}
OUR_TYPES = set(TYPE_IDS.values())

_RULE = "\n\n<hr id=answer>\n\n"
_FORWARD = ("Card 1", "{{Front}}", "{{FrontSide}}" + _RULE + "{{Back}}")
_TEMPLATES: dict[type, list[tuple[str, str, str]]] = {
    Basic: [_FORWARD],
    Reversed: [_FORWARD, ("Card 2", "{{Back}}", "{{FrontSide}}" + _RULE + "{{Front}}")],
    Typed: [("Card 1", "{{Front}}\n\n{{type:Back}}", "{{Front}}" + _RULE + "{{type:Back}}")],
    Cloze: [("Cloze", "{{cloze:Text}}", "{{cloze:Text}}<br>\n{{Back Extra}}")],
}
_STYLE = ".card { font: 20px sans-serif; text-align: center; }\n.cloze { font-weight: bold; color: royalblue; }\n"

TABLES = {
    "col": "crt mod scm ver dty usn ls conf models decks dconf tags",
    "notes": "guid mid mod usn tags flds sfld csum flags data",
    "cards": "nid did ord mod usn type queue due ivl factor reps lapses left odue odid flags data",
    "revlog": "cid usn ease ivl lastIvl factor time type",
    "graves": "usn oid type",
}


def note_types() -> dict[int, dict[str, Any]]:
    return {
        type_id: {
            "id": type_id, "name": f"statlearn {kind.__name__}", "type": int(kind is Cloze), "mod": 0, "usn": 0,
            "sortf": 0, "did": None, "css": _STYLE, "latexPre": "", "latexPost": "", "req": [],
            "flds": [
                {"name": name, "ord": number, "sticky": False, "rtl": False, "font": "Arial", "size": 20}
                for number, name in enumerate(("Text", "Back Extra") if kind is Cloze else ("Front", "Back"))
            ],
            "tmpls": [
                {"name": name, "ord": number, "qfmt": front, "afmt": back, "bqfmt": "", "bafmt": "", "did": None}
                for number, (name, front, back) in enumerate(_TEMPLATES[kind])
            ],
        }
        for kind, type_id in TYPE_IDS.items()
    }  # fmt: skip


def type_entry(note_type: NoteType) -> dict[str, Any]:
    """All but its id."""
    entry: dict[str, Any] = _settings(note_type) | {"mod": int(note_type.mod), "usn": 0, "did": None, "req": []}
    entry["flds"] = [_settings(field) | {"ord": number} for number, field in enumerate(note_type.flds)]
    entry["tmpls"] = [_settings(template) | {"did": None} for template in note_type.tmpls]
    return entry


def _settings(part: msgspec.Struct) -> dict[str, Any]:
    return {name: value for name, value in msgspec.to_builtins(part).items() if value is not None}


def deck_entry(deck_id: int, name: str) -> dict[str, Any]:
    counts = {f"{what}Today": [0, 0] for what in ("new", "rev", "lrn", "time")}
    return {
        "id": deck_id,
        "name": name,
        "mod": 0,
        "usn": 0,
        "collapsed": False,
        "desc": "",
        "dyn": 0,
        "conf": 1,
    } | counts


DEFAULT_OPTIONS = {
    "id": 1, "name": "Default", "mod": 0, "usn": 0, "maxTaken": 60, "autoplay": True, "timer": 0, "replayq": True,
    "new": {"delays": [1, 10], "ints": [1, 4, 0], "initialFactor": 2500, "order": 1, "perDay": 20},
    "rev": {"ease4": 1.3, "ivlFct": 1, "maxIvl": 36500, "perDay": 200, "hardFactor": 1.2},
    "lapse": {"delays": [10], "leechAction": 1, "leechFails": 8, "minInt": 1, "mult": 0},
}  # fmt: skip
