import random

from statlearn.store.queries.browse import find_cards

from tests.support.learners import write


def test_search_agrees_with_looking_at_every_card(home, open_workspace):
    chance, words = random.Random(0), ["ab", "bc", "abc", "中文", "文", "a*", "[b]", "zz"]
    fronts = [" ".join(chance.choices(words, k=chance.randint(1, 4))) for _card in range(900)]
    write(
        home,
        "cards/mine.toml",
        "".join(f"[[card]]\nid = '{n}'\nfront = '{f}'\nback = '-'\n" for n, f in enumerate(fronts)),
    )
    workspace = open_workspace()
    for _query in range(60):
        wanted, limit = chance.sample([*words, "b", "none"], chance.randint(1, 3)), chance.choice([-1, 7, 300])
        expected = [str(number) for number, front in enumerate(fronts) if all(word in front for word in wanted)]
        found = [each.card.id for each in find_cards(workspace, " ".join(wanted), ["mine"], limit)]
        assert found == (expected if limit < 0 else expected[:limit])


def test_search_follows_an_edit(home, open_workspace):
    path, workspace = (
        write(home, "cards/mine.toml", "[[card]]\nid = 'a'\nfront = 'qqq'\nback = '-'\n"),
        open_workspace(),
    )
    assert len(list(find_cards(workspace, "qqq"))) == 1
    path.write_text(path.read_text().replace("qqq", "wwww"))
    workspace.sync()
    assert [len(list(find_cards(workspace, word))) for word in ("qqq", "WWW")] == [0, 1]
