"""Handing a card to the learner's editor."""

import os
import shlex
import subprocess
from pathlib import Path

from statlearn.errors import UserError
from statlearn.i18n import _
from statlearn.study.card_files import edit_card
from statlearn.study.queue import CardRef
from statlearn.ui.shell import Shell


def edit(shell: Shell, card: CardRef) -> None:
    def run_editor(path: Path, line: int) -> None:
        editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi"
        failure = None
        with shell.release_terminal():  # an exception passing through this would leave the screen suspended
            try:
                subprocess.run(_command(shlex.split(editor), path, line), check=False)
            except (OSError, ValueError, IndexError) as error:
                failure = error
        if failure:
            message = _("Cannot start the editor '{editor}' ({reason}). Set EDITOR to one that is installed.")
            raise UserError(message.format(editor=editor, reason=failure))

    edit_card(shell.learner, card, run_editor)
    if shell.learner.problems:
        shell.notify("\n".join(shell.learner.problems), "bad")


def _command(editor: list[str], path: Path, line: int) -> list[str]:
    name = Path(editor[0]).stem
    if name in ("code", "codium"):
        return [*editor, "--wait", "--goto", f"{path}:{line}"]
    return [*editor, "--wait", f"{path}:{line}"] if name in ("subl", "zed") else [*editor, f"+{line}", str(path)]
