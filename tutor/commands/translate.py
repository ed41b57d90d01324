"""statlearn translate"""

import re
from argparse import Namespace
from pathlib import Path

from ..config import Config
from ..course.editing import toml_value
from ..course.library import is_lesson, translation_file
from ..course.reader import read_deck, read_lesson
from ..course.translation import passages, read_translation
from ..errors import UsageError
from ..i18n import _
from ..paths import write_whole
from ..render.charset import shown
from ..terminal import tell
from ..toml_file import ContentError


def run(arguments: Namespace, config: Config) -> None:
    if not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z]+)?", arguments.code):
        raise UsageError(_("Write the language's code like zh-Hant or de."))
    for path in (Path(name).absolute() for name in arguments.paths):
        content, problems = (read_lesson(path), []) if is_lesson(path) else read_deck(path)
        if problems:
            raise ContentError(*problems)
        file = translation_file(path, arguments.code)
        texts = read_translation(file)
        earlier = {key.rpartition("@")[0]: text for key, text in texts.items()}
        lines = []
        left = 0
        for passage in passages(content):
            if text := texts.get(passage.key):
                lines.append(f"{toml_value(passage.key)} = {toml_value(text)}")
            elif passage.has_words:
                left += 1
                lines += ["", *_comment(passage.text)]
                if outdated := earlier.get(passage.place):
                    lines += _comment(_("Translated before the English changed:") + "\n" + outdated)
                lines.append(f"{toml_value(passage.key)} = ''")
        write_whole(file, "\n".join([*lines, ""]))
        tell(_("{path}: {count} left to translate.").format(path=file, count=left))


def _comment(text: str) -> list[str]:
    return [f"# {shown(line)}".rstrip() for line in text.strip().splitlines()]
