from pathlib import Path

import pytest
from statlearn.toml_file import ContentError, parse_toml


def advice(text):
    with pytest.raises(ContentError) as caught:
        parse_toml(text, Path("deck.toml"))
    return str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "front = 'What is $f'(x)$?'\n",
        "back = 'Bayes' rule'\r\n",
        "back = 'the students''\n",
        "back = 'it's “so”'\n",
        r"back = 'Bayes' \times'",
        """back = "Bayes' $\\sigma$"\n""",
        "accept = ['a', 'it's']\n",
        "card = [{ front = 'Fisher's test', back = 'b' }]\n",
        "back = 'one\ntwo'\n",
        "back = 'one\r\ntwo'\r\n",
        "back = 'never closed",
    ],
)
def test_text_that_single_quotes_cannot_hold_is_sent_to_three(text):
    assert "'''" in advice(text)


@pytest.mark.parametrize("text", ['front = "$\\sigma$"\n', "front = $n \\times p$\n", "front = “$\\times$”\n"])
def test_a_backslash_is_never_sent_to_double_quotes(text):
    assert "between single quotes" in advice(text)


@pytest.mark.parametrize("text", ["tags = ['a' 'b']\n", "card = [{ id = 'a' front = 'b' }]\n"])
def test_a_missing_comma_is_no_apostrophe(text):
    assert "apostrophe" not in advice(text)
