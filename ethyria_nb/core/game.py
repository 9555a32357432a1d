"""`Game`, the immutable object that users hold, one player's `View` of it, and the ways to get one."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.base.arguments import check_generator, language, steps_back, whole_number
from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.engine import referee
from ethyria_nb.core.engine.amending import amended, why_it_stopped
from ethyria_nb.core.engine.history import Origin, Ply, first_ply
from ethyria_nb.core.engine.mind import RandomSource, fresh_chance
from ethyria_nb.core.engine.notation import each_move
from ethyria_nb.core.engine.origins import make_origin
from ethyria_nb.core.engine.registry import choose_readings, find_variant
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.engine.tree import Tree
from ethyria_nb.core.engine.variant import Variant
from ethyria_nb.core.engine.visibility import VisibleGame, viewpoint_for
from ethyria_nb.core.output import frames, picture, plots, replay_page
from ethyria_nb.core.storage import records, saving
from ethyria_nb.core.storage.files import FilePath, FixedPath
from ethyria_nb.core.storage.house_rules import read_house_rules

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class Game:
    """A game at one moment, with all that led to it. It never changes: `play` returns a new one.

    >>> game = eth.new_game("dezanno", seed=5)
    >>> game.play("arrange PMOE").score(), game.score()
    (3, 0)

    Get one from `new_game` or `load`. Players count from 1.

    Whatever shows the game takes `viewer=`, `reveal=` and `lang=`. The viewer is a player; by default
    it is the one player of a solo game, else what everyone at the table knows. `reveal=True` shows
    the hidden cards. `seed`, `moves`, `legal_moves`, `position` and `save` are the referee's: they
    can tell everything.
    """

    __slots__ = ("_ply",)

    def __init__(self, ply: Ply) -> None:
        self._ply = ply

    # Playing

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves now open, in a stable order. Empty exactly when the game is over."""
        return self._ply._legal or self._ply.legal_moves()

    def play(self, *moves: str | Iterable[str]) -> Game:
        """The game after these moves. Raises `IllegalMove`, or `UnknownMove` for text that is no move."""
        ply = self._ply
        for move in moves:
            # A move taken from `legal_moves` needs no reading, which keeps bots and simulations quick.
            if type(move) is Move and move in (ply._legal or ply.legal_moves()):
                ply = ply.after(move)
                continue
            for text in each_move(ply.origin.variant, [move]):
                ply = ply.after(referee.legal_move(ply, text))
        return Game(ply)

    def explain(
        self, move: str, viewer: int | None = None, reveal: bool = False, *, lang: str | None = None
    ) -> referee.Explanation:
        """Why a move is or is not legal, and what it would do, as far as the player to move knows."""
        return referee.explain(self._ply, move, viewer, reveal, lang)

    def undo(self, n: int = 1) -> Game:
        """The game `n` steps ago."""
        with speaking((), self._ply.origin.lang):
            return Game(self._ply.back(steps_back(n, self.step)))

    def at(self, step: int) -> Game:
        """The game as it stood after that step. Step 0 is the start."""
        with speaking((), self._ply.origin.lang):
            return Game(self._ply.back(self.step - whole_number(step, "step", 0, self.step)))

    def amend(self, step: int, move: str, *, lang: str | None = None) -> Game:
        """The game with another move at that step of the log, and the later moves played again.

        >>> box = eth.new_game("dezanno", chance="manual").play("card P", "card M", "card O")
        >>> box.amend(1, "card F").moves
        (Move('card F'), Move('card M'), Move('card O'))

        If a later move is no longer legal, `IllegalMove` says which and why. Its `game` is the corrected game so far.
        """
        viewpoint = viewpoint_for(self._ply, lang=lang)
        with speaking((), viewpoint.lang):
            amendment = amended(self._ply, step, move, viewpoint.lang)
        if amendment.left_over:
            problem = why_it_stopped(amendment, viewpoint)
            problem.game = Game(amendment.last)
            raise problem
        return Game(amendment.last)

    # Where it stands

    @property
    def variant(self) -> str:
        """The name that `new_game` was given, such as `"dezanno"`."""
        return self._ply.origin.variant.name

    @property
    def players(self) -> int:
        """How many play. A solo opponent that the rules run does not count."""
        return self._ply.origin.variant.players

    @property
    def rulings(self) -> Mapping[str, str]:
        """The reading in force for each of the variant's rulings."""
        return dict(self._ply.origin.variant.rulings)

    @property
    def seed(self) -> int | None:
        """None under manual chance."""
        return self._ply.origin.seed

    @property
    def step(self) -> int:
        """How many moves have been made."""
        return self._ply.step

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far."""
        return tuple(ply.move for ply in self._ply.line() if ply.move is not None)

    @property
    def player(self) -> int | None:
        """Who decides next. None while a card must be named, and at the end."""
        return self._ply.player

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return not self._ply.legal_moves()

    @property
    def won(self) -> bool | None:
        """Whether a solo game was won. None until it ends, and with several players."""
        return self._visible().won()

    @property
    def winners(self) -> tuple[int, ...]:
        """Who won. It is empty until the end, and for a lost solo game."""
        return self._visible().winners()

    # Looking at it

    def _visible(self, viewer: int | None = None, reveal: bool = False, lang: str | None = None) -> VisibleGame:
        return VisibleGame(self._ply, viewpoint_for(self._ply, viewer, reveal, lang))

    def _seat(self, player: int | None, *, scoring: bool = False) -> int:
        """An opponent that the rules run has a score, and no view."""
        last = self._ply.origin.variant.seats if scoring else self.players
        with speaking((), self._ply.origin.lang):
            if player is None and self.players > 1:
                raise error("which-player", players=self.players)
            return whole_number(1 if player is None else player, "player", 1, last)

    def score(self, player: int | None = None) -> int:
        """A player's score, from face-up cards only. Only a solo game may leave out `player`."""
        visible = self._visible()
        return visible.variant.score(visible.state, self._seat(player, scoring=True))

    def breakdown(self, player: int | None = None, *, lang: str | None = None) -> pd.DataFrame:
        """A row per scoring item. The `points` sum to the score."""
        visible = self._visible(lang=lang)
        tally = Tally()
        visible.variant.tally(visible.state, self._seat(player, scoring=True), tally)
        return frames.breakdown(tally, visible.say)

    def log(self, viewer: int | None = None, reveal: bool = False, *, lang: str | None = None) -> pd.DataFrame:
        """A row per move, with the mover's score and figures after it."""
        return frames.log(self._ply, viewpoint_for(self._ply, viewer, reveal, lang))

    def events(
        self, viewer: int | None = None, reveal: bool = False, *, split: bool = False, lang: str | None = None
    ) -> pd.DataFrame:
        """A row per consequence of a move, with the rule behind it and the `amount` by which it changed an `item`.

        A player's amounts of an item add up to its change in `facts`. Some items only change along with another, such
        as `paid_debts`. `split=True` brings those in, by giving an event a row for each thing that it changed.
        """
        return frames.events(self._ply, viewpoint_for(self._ply, viewer, reveal, lang), split)

    def facts(self, viewer: int | None = None, reveal: bool = False) -> Mapping[str, Any]:
        """The visible position as a flat mapping.

        With several players, `score` and the like are the viewer's, or player 1's, and `p2.score` is player 2's.
        """
        return self._visible(viewer, reveal).facts()

    def view(self, player: int | None = None) -> View:
        """What one player knows, and no more. It is all that a bot is given."""
        return View(self._visible(self._seat(player)))

    def kingdom(self, player: int = 1, reveal: bool = False) -> Any:
        """A player's `Kingdom`, in the games that have one."""
        visible = self._visible(reveal=reveal)
        with speaking((), visible.viewpoint.lang):
            return visible.variant.player_board(visible.state, self._seat(player), visible.viewpoint.lang)

    def to_svg(self, viewer: int | None = None, reveal: bool = False, *, lang: str | None = None) -> str:
        """The picture of the table."""
        return picture.draw(self._visible(viewer, reveal, lang)).svg()

    def plot(
        self,
        *figures: str,
        kind: str = "figures",
        player: int | None = None,
        ax: Axes | None = None,
        viewer: int | None = None,
        reveal: bool = False,
        lang: str | None = None,
    ) -> Axes:
        """Chart the scores and one player's figures, step by step. Name columns of the log to get only those.

        `kind="categories"` charts one player's score by category, and `kind="budget"` the rules by which their
        resources came and went. Name categories, or items of `events`, to get only those.
        """
        viewpoint = viewpoint_for(self._ply, viewer, reveal, lang)
        with speaking((), viewpoint.lang):
            return plots.plot(self._ply, viewpoint, player, figures, ax, kind)

    # Keeping it

    def to_html(
        self, path: FilePath, viewer: int | None = None, reveal: bool = False, *, lang: str | None = None
    ) -> None:
        """Write a page that steps through the game with no kernel or network, showing only what the viewer knew."""
        replay_page.export(Tree.of_line(self._ply), viewpoint_for(self._ply, viewer, reveal, lang), path)

    def position(self) -> dict[str, Any]:
        """The start of this turn, hidden cards included, as a mapping that `setup=` takes back."""
        with speaking((), self._ply.origin.lang):
            start = self._ply.turn_start()
            if start is None:
                raise error("mid-turn-sample")
        return start.origin.variant.position(start.state)

    def save(self, path: FilePath) -> None:
        """Write a record, hidden cards included, which `load` reads.

        A record of the same deal that is there already keeps its variations and notes, and gains this line.
        """
        saving.save_line(self._ply, path, self._ply.origin.lang)

    def __eq__(self, other: object) -> bool:
        return self._ply.same_game(other._ply) if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.step, self._ply.state))

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, because pickling the chain itself would recurse once per move.
        line = self._ply.line()
        steps = [(ply.move, ply.state, ply.events, ply.outcomes, ply.waiting) for ply in line]
        return _unpickle, (line[0].origin, steps)

    def __repr__(self) -> str:
        return self._visible().sketch()

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return picture.bundle(picture.draw(self._visible()))


class View:
    """One player's knowledge. It holds no hidden card, no seed and no history."""

    __slots__ = ("_visible",)

    def __init__(self, visible: VisibleGame) -> None:
        self._visible = visible

    @property
    def player(self) -> int | None:
        """Whose view this is."""
        return self._visible.viewpoint.viewer

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves now open, less any that are another player's secret."""
        return self._visible.moves

    def facts(self) -> Mapping[str, Any]:
        """The position as this player sees it, as in `Game.facts`."""
        return self._visible.facts()

    def sample(self, rng: RandomSource) -> Game:
        """A game that fits this knowledge: the hidden cards dealt afresh, a new seed, and no history.

        `rng` is a `random.Random` or a NumPy generator.
        """
        visible = self._visible
        variant = visible.variant
        with speaking(variant.texts, visible.viewpoint.lang):
            check_generator(rng)
            if visible.question:
                raise error("name-first", what=visible.question.what)
        chance = fresh_chance(rng)
        state = variant.deal(visible.state, Step(chance, 0))
        setup = variant.position(state) if visible.over or variant.starts_turn(state) else None
        origin = Origin(variant, chance, setup, visible.viewpoint.lang, names=visible.names)
        return Game(Ply(origin, None, None, state))

    def _known(self) -> tuple[Any, ...]:
        visible = self._visible
        asked = visible.question and visible.question.options
        variant = visible.variant
        numbers = tuple(map(variant._number, variant._numbers))
        return variant.name, tuple(variant.rulings.items()), numbers, self.player, visible.state, asked

    def __eq__(self, other: object) -> bool:
        return self._known() == other._known() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._known())

    def __repr__(self) -> str:
        return self._visible.sketch()

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return picture.bundle(picture.draw(self._visible))


def _unpickle(origin: Origin, steps: list[tuple[Any, ...]]) -> Game:
    ply = Ply(origin, None, *steps[0])
    for fields in steps[1:]:
        ply = Ply(origin, ply, *fields)
    return Game(ply)


def ply_of(game: Game) -> Ply:
    """The engine's own view of a game, hidden cards included. It is for the kit's other parts, and is not public."""
    return game._ply


def variant_of(game: Game) -> Variant[Any]:
    """The rules that a game is played by."""
    return game._ply.origin.variant


def new_game(
    variant: str,
    *,
    seed: int | None = None,
    players: int | None = None,
    setup: Mapping[str, Any] | None = None,
    rulings: Mapping[str, str] | FilePath | None = None,
    chance: str = "seed",
    lang: str | None = None,
    difficulty: str | None = None,
    cards: FilePath | Mapping[str, Any] | None = None,
    names: Sequence[str | None] | None = None,
    **options: object,
) -> Game:
    """Start a game.

    >>> new_game("ethyria", players=3, seed=7).player
    1

    One `seed` deals the same game everywhere; with none, one is chosen and kept in `game.seed`.
    `setup` starts from a position, and `rulings` picks readings other than the defaults, or names a house-rules file.
    With `chance="manual"` nothing is dealt, and you name each card as it comes out of your own box.
    `difficulty` sets the solo opponent's, and `cards` gives your own card tables, in the games that have them.
    `names` has a name of 1 to 20 letters for each player, or None for one who goes by a number.
    `options` change a scenario's numbers, over those of a house-rules file: `fortification_goal` in Dezanno,
    `companions`, `bribe` and `second_bribe` in Shagratt, and `gems_goal` in Pudugruen. A game that you have registered
    may take others.
    """
    lang = language(lang)
    with speaking((), lang):
        found = find_variant(variant)
    with speaking(found.texts, lang):
        if isinstance(rulings, str | os.PathLike):
            rulings, numbers = read_house_rules(rulings, lang).for_game(found)
            options |= {name: value for name, value in numbers.items() if options.get(name) is None}
        origin = make_origin(
            found,
            seed=seed,
            players=players,
            setup=setup,
            readings=choose_readings(found, rulings),
            chance=chance,
            lang=lang,
            options={"difficulty": difficulty, "cards": cards, **options},
            names=names,
        )
        if isinstance(cards, str | os.PathLike):
            origin = origin._replace(cards_file=FixedPath(cards).real)
        return Game(first_ply(origin))


@contextmanager
def salvaging() -> Iterator[None]:
    """If a record that is read inside has a move that cannot be played, give the error the game up to that move."""
    try:
        yield
    except EthyriaError as problem:
        if problem._reached is not None:
            problem.game = Game(problem._reached)
            problem._reached = None  # unlike a game, a long chain of plies cannot be pickled
        raise


def load(path: FilePath, *, lang: str | None = None) -> Game:
    """The game at a record's cursor. `Table.load` keeps its variations and notes too.

    >>> eth.new_game("dezanno", seed=5).play("arrange PMOE").save("game.json")
    >>> load("game.json").moves
    (Move('arrange PMOE'),)
    """
    with salvaging():
        tree, cursor, _ = records.read(path, language(lang))
    return Game(tree[cursor].ply)
