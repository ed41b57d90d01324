"""Compiles each .po under tutor/locales into a .mo beside it. Needs only Babel, so that a build can run it."""

from io import BytesIO
from pathlib import Path

from babel.messages import mofile, pofile

LOCALES = Path(__file__).parents[1] / "tutor/locales"


def compile_catalogues() -> None:
    for source in LOCALES.glob("*/*.po"):
        with source.open("rb") as file:
            catalogue = pofile.read_po(file, abort_invalid=True)
        compiled = BytesIO()  # a failure must not leave half a file that looks current
        mofile.write_mo(compiled, catalogue)
        source.with_suffix(".mo").write_bytes(compiled.getvalue())


if __name__ == "__main__":
    compile_catalogues()
