"""statlearn learn"""

from argparse import Namespace
from pathlib import Path

from statlearn.commands.printing import learner_with_warnings
from statlearn.commands.screens import full_screen, require_terminal
from statlearn.config import Config
from statlearn.course.library import kind_folder
from statlearn.errors import UsageError
from statlearn.i18n import _
from statlearn.study.learner import Learner
from statlearn.study.progress import lesson_progress, up_next


def run(arguments: Namespace, config: Config) -> None:
    name: str = arguments.lesson or ""
    path = Path(name) if name.lower().endswith(".toml") or Path(name).name != name else None
    if path and path.is_file() and kind_folder(path).name == "cards":
        raise UsageError(
            _("That is a deck. To try its cards, run: statlearn review --cram --deck {name}").format(name=path.stem)
        )
    if arguments.plain:
        _plain(name, path, config)
        return
    require_terminal("statlearn learn --plain")
    from statlearn.ui.pages.home import HomePage
    from statlearn.ui.pages.lesson import LessonPage
    from statlearn.ui.pages.preview import PreviewPage

    if path:
        full_screen(config, lambda shell: PreviewPage(shell, path), recording=False)
    else:
        full_screen(config, HomePage, lambda shell: LessonPage(shell, name or _to_continue(shell.learner)))


def _plain(name: str, path: Path | None, config: Config) -> None:
    from statlearn.course.reader import read_lesson
    from statlearn.course.translation import translate
    from statlearn.plain.lesson import walk_through
    from statlearn.study.walk import LessonSession

    if path:
        walk_through(LessonSession(path.stem, translate(read_lesson(path), path), None))
        return
    with learner_with_warnings(config) as learner:
        name = name or _to_continue(learner)
        walk_through(LessonSession(name, learner.lesson(name), learner.store))


def _to_continue(learner: Learner) -> str:
    progress = lesson_progress(learner)
    return (up_next(progress) or max(progress, key=lambda lesson: lesson.opened_seq)).outline.name
