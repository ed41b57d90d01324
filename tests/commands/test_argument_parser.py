import argparse

import pytest
from statlearn.cli import COMMANDS, load_command


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("new --help", ["用法：statlearn new", "位置引數:", "選項:", "顯示這份說明後結束"]),
        ("due 100%s", ["statlearn：錯誤：無法辨識的引數：100%s"]),
        ("new", ["缺少下列引數：kind, NAME"]),
        ("cards --deck", ["--deck: 需要一個引數"]),
        ("new poem mine", ["無效的選項：'poem'（可選："]),
    ],
)
def test_argparse_speaks_the_chosen_language(statlearn, words, expected):
    _status, out, messages = statlearn("--lang", "zh-Hant", *words.split())
    assert [text for text in expected if text not in out + messages] == []


def test_other_parsers_in_the_process_are_left_alone(statlearn):
    statlearn("--lang", "zh-Hant", "due")
    assert argparse.ArgumentParser().format_usage().startswith("usage: ")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_its_module(name):
    assert load_command(name).__module__.startswith("statlearn.commands.")
