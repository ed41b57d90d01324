import pytest
from statlearn.config import locale_language


@pytest.mark.parametrize(
    ("language", "locale", "chosen"),
    [
        ("", "zh_CN.UTF-8", "zh-Hans"),
        ("", "zh_HK.UTF-8", "zh-Hant"),
        ("zh_TW:zh", "en_GB.UTF-8", "zh-Hant"),
        ("fr:zh", "C.UTF-8", "zh-Hans"),
        ("zh-Hans-HK", "en_US.UTF-8", "zh-Hans"),
        ("en_US:zh_CN", "zh_CN.UTF-8", "en"),
        ("fr", "zh_TW.UTF-8", "zh-Hant"),
        ("fr", "de_DE.UTF-8", "en"),
        ("zh_CN", "C", "en"),
    ],
)
def test_the_language_list_comes_before_the_locale(monkeypatch, language, locale, chosen):
    monkeypatch.setenv("LANGUAGE", language)
    monkeypatch.setenv("LC_ALL", locale)
    assert locale_language() == chosen
