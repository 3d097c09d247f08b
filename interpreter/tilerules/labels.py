"""Text for people, in as many languages as its author gave."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Label:
    texts: tuple[tuple[str, str], ...] = ()  # (language, text)

    @classmethod
    def of(cls, text: str) -> Label:
        return cls((("en", text),) if text else ())

    def text(self, language: str = "en") -> str:
        """The text in that language, else in English, else in the first one given."""
        by_language = dict(self.texts)
        return by_language.get(language) or by_language.get("en") or next(iter(by_language.values()), "")

    def __str__(self) -> str:
        return self.text()

    def __bool__(self) -> bool:
        return bool(self.texts)
