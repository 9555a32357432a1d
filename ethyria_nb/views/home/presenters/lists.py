"""The pages that list things: the games to play and the saved games."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ethyria_nb.core.base.words import Voice, capital, numeral
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass
from ethyria_nb.study.saved_games import Damaged, SavedGame
from ethyria_nb.views.base.presenters.covers import cover, line_of, title_of

# Play


def boxes(latest: SavedGame | None, say: Voice) -> Html:
    """A box for each game. The first leads back to the last game or, if there is none, to the lessons."""
    first = _newcomers_box(say) if latest is None else _last_games_box(latest, say)
    return tag("div.boxes", first, [_box(variant, say) for variant in VARIANTS.values()])


def _box(variant: VariantClass, say: Voice) -> Html:
    fewest = min(variant.player_counts)
    most = max(variant.player_counts)
    players = say("home.player-counts", counts=most if fewest == most else f"{fewest}–{most}")
    words = [
        tag("strong", title_of(variant, say.lang)),
        tag("span", line_of(variant, say.lang)),
        tag("small", say("home.solo") if most == 1 else players),
    ]
    return button([cover(variant), words], "choose", variant.name, kind="box")


def _newcomers_box(say: Voice) -> Html:
    words = [tag("strong", say("home.new-here")), tag("span", say("home.new-here-text"))]
    return button([words, tag("b.call", say("home.tab.learn"))], "tab", "learn", kind="box.first")


def _last_games_box(game: SavedGame, say: Voice) -> Html:
    variant = VARIANTS[game.variant]
    words = [
        tag("strong", say("home.last-game")),
        tag("span", title_of(variant, say.lang), tag("small", _state(game, say)), tag("small", _scores(game, say))),
        tag("b.call", say("home.open" if game.over else "home.continue")),
    ]
    return button([cover(variant), words], "resume", game.path.name, kind="box.first")


# My games


def my_games(
    found: Sequence[SavedGame | Damaged],
    more_buttons: Callable[[SavedGame, Voice], Html],
    say: Voice,
    *,
    has_more: bool,
) -> Html:
    rows = []
    for each in found:
        if isinstance(each, Damaged):
            rows.append(tag("p.saved.alert", each.cause))
        else:
            rows.append(_saved_game(each, more_buttons(each, say), say))
    if has_more:
        rows.append(button(say("home.more-games"), "more"))
    return join(rows) or tag("p.empty", say("home.no-games"))


def _saved_game(game: SavedGame, more_buttons: Html, say: Voice) -> Html:
    variant = VARIANTS[game.variant]
    file = game.path.name
    return tag(
        "div.saved",
        cover(variant),
        tag("p", tag("strong", title_of(variant, say.lang)), tag("span", _scores(game, say))),
        tag("p", tag("b", _state(game, say)), tag("small", f"{game.date.astimezone():%Y-%m-%d %H:%M} · {file}")),
        button(say("home.open" if game.over else "home.resume"), "resume", file),
        button(say("home.replay"), "replay", file, disabled=game.moves == 0),
        more_buttons,
    )


def _at_table(game: SavedGame, say: Voice) -> Voice:
    bots = [player for player, seat in enumerate(game.seats, 1) if seat.bot]
    return say._among([seat.name for seat in game.seats], bots)


def _scores(game: SavedGame, say: Voice) -> str:
    voice = _at_table(game, say)
    scores = [f"{capital(voice._player(player))}: {numeral(seat.score)}" for player, seat in enumerate(game.seats, 1)]
    if game.attempt > 1:
        scores.append(say("ui.attempt", n=game.attempt))
    return " · ".join(scores)


def _state(game: SavedGame, say: Voice) -> str:
    if not game.over:
        return say("home.state.going", moves=game.moves)
    if len(game.seats) > 1 and game.winners:
        return _at_table(game, say)("home.state.winners", players=game.winners)
    return say("home.state.won" if 1 in game.winners else "home.state.lost")
