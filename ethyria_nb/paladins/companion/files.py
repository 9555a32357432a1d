"""The file that keeps a game against the opponent. docs/opponent.md describes it."""

from __future__ import annotations

import os
from pathlib import Path

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.base.errors import EthyriaError, error, quoted, speaking
from ethyria_nb.core.base.limits import STEPS, within
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.core.storage.entries import Entry, Format, inside
from ethyria_nb.core.storage.files import FilePath, FixedPath, as_path, claim_file, move_file, numbered, read_bytes
from ethyria_nb.paladins.companion.companion import LARGEST_SEED, Companion, solo_rules
from ethyria_nb.paladins.companion.steps import Start, scheme_actions
from ethyria_nb.paladins.model.vocabulary import as_word

FORMAT = Format("opponent", 1)
_KEYS = ("variant", "difficulty", "seed", "workshops", "schemes", "real_schemes", "inputs", "rulings")


def read_game(path: Path, lang: str | None) -> tuple[Companion, bool]:
    """The game, with every input made again, and whether the player draws the real Schemes."""
    with FORMAT.opened(path, lang) as top:
        top.only(_KEYS)
        for key in _KEYS[:-1]:
            if not top.has(key):
                raise error("record-lacks", key=key)
        game = Companion.begin(_read_start(top))
        for number, text in enumerate(top.strings("inputs"), 1):
            with inside("input", lang, n=number):
                game = game.after(text)
        return game, top.flag("real_schemes")


def _read_start(top: Entry) -> Start:
    rules = solo_rules(top.value("variant"), top.value("difficulty"), top.value("rulings"))
    seed = whole_number(top.value("seed"), "seed", 0, LARGEST_SEED)
    workshops = tuple(one_of(card, "workshops", rules.context.components.orders) for card in top.strings("workshops"))
    if len(set(workshops)) < len(workshops):
        raise error("record-value", key="workshops", value=quoted(list(workshops)))
    actions = scheme_actions(rules)
    within(len(top.strings("schemes")), STEPS, "items")
    schemes = tuple(as_word(one_of(name, "schemes", actions), actions) for name in top.strings("schemes"))
    return Start(rules, seed, workshops, schemes)


class KeptGame:
    """A file that follows a game. It is left alone once anything else has changed it, be that in another kernel."""

    def __init__(self, path: FilePath) -> None:
        self.path = FixedPath(path)
        self.trouble: Phrase | None = None
        self._content = self._on_disk()

    @property
    def holds_something(self) -> bool:
        return bool(self._content)

    def is_untouched(self) -> bool:
        return self._on_disk() in (self._content, b"")

    def _on_disk(self) -> bytes:
        path = as_path(self.path)
        return read_bytes(path) if os.path.lexists(path) else b""

    def write(self, game: Companion, *, real_schemes: bool) -> None:
        start = game.start
        table = {
            "variant": start.rules.name,
            "difficulty": start.rules.context.seats.difficulty,
            "seed": start.seed,
            "workshops": start.workshops,
            "schemes": start.schemes,
            "real_schemes": real_schemes,
            "inputs": game.inputs,
            "rulings": dict(start.rules.rulings),
        }
        FORMAT.write(as_path(self.path), table, replaces=lambda _: True)
        self._content = self._on_disk()

    def put_aside(self) -> None:
        """Move the game into a numbered file beside this one, to make room for the next."""
        path = Path(self.path.real)
        if os.path.lexists(path):
            move_file(path, numbered(path, claim_file(path, 2)))

    def keep(self, game: Companion, lang: str | None, *, real_schemes: bool) -> None:
        """Save, or else say in `trouble` why not. A failure never costs the input."""
        try:
            with speaking((), lang):
                if self.is_untouched():
                    self.write(game, real_schemes=real_schemes)
                    self.trouble = None
                else:
                    self.trouble = phrase("companion.file-changed", path=self.path.given.name)
        except EthyriaError as problem:
            self.trouble = phrase("autosave.failed", cause=str(problem))
