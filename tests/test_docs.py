"""The docs' Python examples run, and their links lead somewhere."""

import doctest
import re
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def python_examples(page):
    return "\n".join(token.content for token in tokens(page) if token.type == "fence" and token.info == "python")


def relative_links(page):
    inline = [child for token in tokens(page) for child in token.children or []]
    addresses = [token.attrGet("href") or token.attrGet("src") for token in inline]
    return [unquote(address) for address in addresses if address and not urlsplit(address).scheme]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = [text.content for opening, text in pairwise(tokens(page)) if opening.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    if not target.exists():
        return False
    return not anchor or anchor in anchors(target)


def test_python_examples_give_what_they_show():
    runner = doctest.DocTestRunner(verbose=False)
    for page in PAGES:
        runner.run(doctest.DocTestParser().get_doctest(python_examples(page), {}, page.name, str(page), 0))
    assert runner.tries > 0
    assert runner.failures == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_and_anchors_exist(page):
    assert [link for link in relative_links(page) if not leads_somewhere(page, link)] == []


def test_a_missing_file_or_anchor_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# The `log`, again\n[a](#the-log-again) [b](#gone) ![c](gone.png) [d](https://example.org)")
    assert [link for link in relative_links(page) if not leads_somewhere(page, link)] == ["#gone", "gone.png"]
