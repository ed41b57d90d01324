import ast
from pathlib import Path

TUTOR = Path(__file__).parents[2] / "tutor"


def test_only_the_store_sends_it_sql():
    """import-linter cannot see a connection that is reached through an attribute."""
    outside = [path for path in TUTOR.rglob("*.py") if path.relative_to(TUTOR).parts[0] != "store"]
    calls = [
        f"{path.name}: {ast.unparse(node.func)}"
        for path in outside
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call)
        and any(way in ast.unparse(node.func) for way in ("store.db.", "store.value", "shelf.where"))
    ]
    assert outside and calls == []
