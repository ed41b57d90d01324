import re

import pytest
from statlearn.i18n import LANGUAGES, LOCALES

from tests.support import messages

TEMPLATE = {message.id for message in messages.template() if message.id}


def fields(text):
    return set(re.findall(r"\{\w+(?::[.\w%]+)?\}|%\(\w+\)\w|%s", text))


@pytest.mark.parametrize("code", list(LANGUAGES)[1:])
def test_the_catalogue_is_complete_current_and_compiled(code):
    """If this fails, run scripts/messages and fill in what it leaves empty."""
    catalog = messages.read(code)
    assert {message.id for message in catalog if message.id and messages.translated(message)} == TEMPLATE
    assert (LOCALES / code / "messages.mo").read_bytes() == messages.compiled(catalog)
    for message in filter(lambda message: message.id, catalog):
        english, translated = (
            (message.id[1], message.string[0]) if message.pluralizable else (message.id, message.string)
        )
        assert fields(translated) == fields(english), english
