"""What Anki calls its stock note types and their fields, in each of its languages."""

import weakref

import tomli_w
from anki import lang
from anki._backend import RustBackend, Translations
from statlearn.exchange.anki_names import NAMES

MESSAGES = {
    "note_types": {
        "basic": ["basic_name"],
        "reversed": ["basic_reversed_name"],
        "optional": ["basic_optional_reversed_name"],
        "typed": ["basic_type_answer_name"],
        "cloze": ["cloze_name"],
    },
    "fields": {
        "front": ["front_field", "text_field"],
        "back": ["back_field", "back_extra_field"],
        "reverse": ["add_reverse_field"],
    },
}
HEADING = "# The names that Anki's translators gave its stock note types and fields. Written by scripts/anki-names.\n\n"


def translated_names():
    backends = [RustBackend(langs=[lang.lang_to_disk_lang(code)]) for _name, code in lang.langs]
    languages = [Translations(weakref.ref(backend)) for backend in backends]

    def names(messages):
        return sorted({getattr(language, f"notetypes_{message}")() for language in languages for message in messages})

    return {
        table: {meaning: names(messages) for meaning, messages in meanings.items()}
        for table, meanings in MESSAGES.items()
    }


if __name__ == "__main__":
    NAMES.write_text(HEADING + tomli_w.dumps(translated_names()), encoding="utf-8")
