"""The solo opponent on the tab for a real table: a new game against it, and those that are saved."""

from __future__ import annotations

from datetime import datetime
from functools import lru_cache
from pathlib import Path

from ethyria_nb.core.base.errors import EthyriaError
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass
from ethyria_nb.core.storage.entries import kind_of
from ethyria_nb.core.storage.files import changed_at, files_under, is_folder
from ethyria_nb.paladins.companion.companion import VARIANT_NAMES
from ethyria_nb.paladins.companion.files import FORMAT, read_game
from ethyria_nb.views.base.presenters.covers import cover, title_of
from ethyria_nb.views.opponent.presenters.opponent import progress, title

FILE_PREFIX = "opponent-"
GAMES_AT_FIRST = 1
"""More would push the other tools off the screen."""


def opponents(folder: Path, shown: int, say: Voice) -> Html:
    files = _saved_files(folder)
    rows = [_saved_row(path, changed_at(path), say.lang) for path in files[:shown]]
    more = button(say("home.more-games"), "more-opponents") if len(files) > shown else None
    new_games = [_new_game(VARIANTS[name], say) for name in VARIANT_NAMES]
    heading = tag(
        "div.line.heading", tag("h3", say("home.real.opponent")), tag("small", say("home.real.opponent-text"))
    )
    return join(heading, new_games, rows, more)


def _new_game(variant: VariantClass, say: Voice) -> Html:
    levels = variant._difficulties(Voice(variant.texts, say.lang))
    buttons = [button(capital(name), "opponent", f"{variant.name} {level}") for level, name in levels.items()]
    return tag("div.saved.tools", cover(variant), tag("p", tag("strong", title_of(variant, say.lang))), buttons)


def _saved_files(folder: Path) -> list[Path]:
    """The one that was last played comes first. A damaged one is known by its name."""
    try:
        files = files_under(folder, ".toml", deep=False) if is_folder(folder) else []
        ours = [path for path in files if path.name.startswith(FILE_PREFIX) or kind_of(path) == FORMAT.name]
        return sorted(ours, key=lambda path: (changed_at(path), path.stem), reverse=True)
    except EthyriaError:  # starting a game there will name the cause
        return []


@lru_cache(maxsize=256)
def _saved_row(path: Path, changed: datetime, lang: str) -> Html:
    try:
        game, _ = read_game(path, lang)
    except EthyriaError as problem:
        return tag("p.saved.alert", str(problem).replace(str(path), path.name))
    say = game.rules.voice(lang)
    return tag(
        "div.saved.tools",
        cover(type(game.rules)),
        tag("p", tag("strong", title(game, say))),
        tag("p", tag("b", progress(game, say)), tag("small", f"{changed.astimezone():%Y-%m-%d %H:%M} · {path.name}")),
        button(
            say("home.resume" if game.waiting_for else "home.open"), "resume-opponent", path.name, kind="button.call"
        ),
    )
