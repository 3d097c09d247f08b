import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest

from tilerules.cli.main import run


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def text(self):
        """The output without its line breaks and columns."""
        return " ".join(self.out.split())


class Shell:
    """Runs commands in an empty folder."""

    def __init__(self, capsys):
        self.capsys = capsys

    def __call__(self, *arguments):
        status = run(list(arguments))
        return Ran(status, *self.capsys.readouterr())

    def write(self, text, name="club.yaml"):
        Path(name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return name


@pytest.fixture
def shell(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    return Shell(capsys)
