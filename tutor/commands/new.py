"""statlearn new"""

from argparse import Namespace

from ..config import Config
from ..course.library import find_sources, is_built_in
from ..course.naming import checked_name
from ..errors import UserError
from ..i18n import _
from ..paths import PROGRAM, data_folder
from ..render.charset import shown
from ..terminal import tell


def run(arguments: Namespace, config: Config) -> None:
    name = checked_name(arguments.name.removesuffix(".toml"))
    is_lesson = arguments.kind == "lesson"
    if sources := find_sources(data_folder()).get(name):
        own_decks = [path for path in sources.decks if not is_built_in(path)]
        existing = sources.lessons if is_lesson else own_decks
        if existing:
            raise UserError(_("{path} exists, and is untouched. Choose another name.").format(path=existing[0]))
    data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    path = data_folder() / ("lessons" if is_lesson else "cards") / f"{name}.toml"
    path.parent.mkdir(exist_ok=True)
    with path.open("xb") as file:
        file.write((PROGRAM / "course" / "examples" / f"{arguments.kind}.toml").read_bytes())
    print(shown(str(path)))
    tell(_("Edit it, then run `statlearn check` on it. To preview a lesson, run `statlearn learn` on it."))
