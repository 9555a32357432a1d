"""The state of an editor, and what its clicks do. The variant's `Draft` says what can be edited."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.base.errors import EthyriaError, error, quoted, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.editing import TABLE, Draft, Field
from ethyria_nb.core.engine.origins import rules_for
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass, choose_readings, find_variant
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.engine.variant import Variant
from ethyria_nb.core.game import Game, new_game, ply_of, variant_of
from ethyria_nb.core.output import picture
from ethyria_nb.core.output.python_code import new_game_call
from ethyria_nb.core.storage.house_rules import kept_house_rules
from ethyria_nb.paladins.cards.saving import owners_cards
from ethyria_nb.views.ask.presenters.drawer import AskDrawer
from ethyria_nb.views.ask.presenters.occasion import Occasion
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.position.presenters.editor_page import EditorPage
from ethyria_nb.views.position.presenters.fields import Address, each_field, filled, without_piece
from ethyria_nb.views.table.presenters.table import TablePresenter
from ethyria_nb.views.table.presenters.table_host import TableHostPresenter

_SEED_FOR_ASKING = 0
"""A question is asked about one deal of the position, which stays the same while the drawer is open."""


class Edition(NamedTuple):
    """A position, and the rules that it is for."""

    variant: Variant[Any]
    draft: Draft


def editable_variants() -> list[str]:
    return [name for name, variant in VARIANTS.items() if variant._editable]


def _rules(kind: VariantClass, players: object, rulings: object, options: Mapping[str, object]) -> Variant[Any]:
    counts = kind.player_counts
    count = counts[0] if players is None else whole_number(players, "players", min(counts), max(counts))
    readings = choose_readings(kind, rulings)
    checked = kind.read_options(count, options)
    return rules_for(kind, count, tuple(readings.items()), tuple(checked.items()), kind.rules_version)


def _blank(variant: Variant[Any]) -> Edition:
    return Edition(variant, variant._draft(None))


def _copy_of(game: Game) -> Edition:
    """What everybody at its table can see."""
    variant = variant_of(game)
    if not variant._draft(None).copies_mid_turn:
        for ply in reversed(ply_of(game).line()):
            if ply.over or (ply.player is not None and variant.starts_turn(ply.state)):
                game = Game(ply)
                break
    return Edition(variant, variant._draft(game._visible().state))


def _blank_named(name: object, players: object, folder: Path | None, lang: str | None) -> Edition:
    editable = editable_variants()
    kind = find_variant(editable[0] if name is None else name, editable)
    if folder is None:
        return _blank(_rules(kind, players, {}, {}))
    house = kept_house_rules(Occasion.in_folder(folder).house_rules, lang).for_game(kind)
    options = {**house.numbers, **owners_cards(folder, kind.option_names)}
    with speaking(kind.texts, lang):
        return _blank(_rules(kind, players, house.rulings, options))


def _with_cards(blank: Edition, source: object, lang: str | None) -> Edition:
    text = source._as_setup() if hasattr(source, "_as_setup") else source
    if not isinstance(text, str):
        raise error("not-a-position", value=quoted(source))
    with speaking(blank.variant.texts, lang):
        return blank._replace(draft=blank.draft.with_board(text))


class EditorPresenter(TableHostPresenter):
    """`source` is None, a player's cards or their text, a game, or a table's presenter, on which it will then play."""

    def __init__(
        self,
        source: object = None,
        *,
        variant: str | None = None,
        players: int | None = None,
        folder: Path | None = None,
        lang: str | None = None,
    ) -> None:
        """With no `variant` it takes the first. A new position has the house rules and cards of a given `folder`."""
        table = source if isinstance(source, TablePresenter) else None
        super().__init__(lang, table)
        self.games = editable_variants()
        """Those that its menu offers."""
        self.make_table: Callable[[Game], TablePresenter] | None = None
        """A host that saves games gives each a table of its own."""
        self._given_folder = folder
        self.folder = table.folder if table is not None else folder or Path()
        """Where the group keeps its FAQ and its house rules."""
        with speaking((), self.lang):
            self.variant, self.draft = self._first_edition(source if table is None else table.game, variant, players)
        self._earlier: list[Edition] = []
        self._brush = ""
        """What a click on the picture lays."""
        self._seat = TABLE
        self._section = ""
        self._shows_code = False
        self._refusals: dict[Address, int] = {}
        self._drawer = AskDrawer(self._occasion)
        self._asked: tuple[Draft, Game | None] | None = None
        self._keep_choices_valid()

    def _first_edition(self, source: object, variant: object, players: object) -> Edition:
        if isinstance(source, Game):
            return _copy_of(source)
        blank = _blank_named(variant, players, self._given_folder, self.lang)
        return blank if source is None else _with_cards(blank, source, self.lang)

    def voice(self) -> Voice:
        return self.variant.voice(self.lang)

    def speaking(self) -> AbstractContextManager[None]:
        return speaking(self.variant.texts, self.lang)

    def _viewpoint_changed(self) -> None:
        if self.table is not None and self.owns_table:
            self.table.set_lang(self.lang)
        super()._viewpoint_changed()

    # The position

    def tally(self, player: int) -> Tally:
        with self.speaking():
            return self.draft.tally(whole_number(player, "player", 1, self.variant.seats))

    def board(self, player: int) -> Any:
        with self.speaking():
            board = self.draft.board(whole_number(player, "player", 1, self.variant.seats), self.lang)
            if board is None:
                raise error("no-board", variant=self.variant.name)
            return board

    def code(self) -> str:
        """The Python that starts a game from the position."""
        return new_game_call(self.variant, {"setup": self.draft.setup()})

    def _game(self, seed: int | None, chance: str = "seed") -> Game:
        variant = self.variant
        options = variant.plain_options(defaults=False)
        setup = self.draft.setup()
        with self.speaking():
            self.draft.check()
        return new_game(variant.name, seed=seed, setup=setup, rulings=variant.rulings, chance=chance, **options)

    def play(self, seed: int | None = None, chance: str = "seed") -> None:
        """A table that was given is on the page already. Its own table takes the editor's place."""
        game = self._game(seed, chance)
        if self.make_table is None:
            table = self.put_on_table(game)
        else:
            table = self.make_table(game)
            self.close()  # the table before, whose game is in its file
            self.table = table
        if self.owns_table:
            table.folder = self.folder
        self.show_guest(table if self.owns_table else None)

    def _change(self, draft: Draft | None, variant: Variant[Any] | None = None) -> None:
        if draft is not None:
            self._earlier.append(Edition(self.variant, self.draft))
            self._show(Edition(variant or self.variant, draft))

    def _show(self, edition: Edition) -> None:
        if edition.variant.name != self.variant.name:
            self._seat = TABLE
        self.variant, self.draft = edition
        self._keep_choices_valid()
        self.repaint()
        self.publish(setup=self.draft.setup())

    def _keep_choices_valid(self) -> None:
        say = self.voice()
        self._seat = min(self._seat, self.variant.seats)
        if not self.draft.sections(self._seat, say):
            self._seat = 1
        sections = self.draft.sections(self._seat, say)
        if self._section not in sections:
            self._section = next(iter(sections))
        if self._brush not in self.draft.brushes:
            self._brush = next(iter(self.draft.brushes), "")

    def _carry_over(self, players: int, rulings: Mapping[str, str], options: Mapping[str, object]) -> None:
        """Keep the position, under other rules of the same game."""
        variant, blank = _blank(_rules(type(self.variant), players, rulings, options))
        self._change(self.draft.carried_to(blank), variant)

    # Asking about it

    def _occasion(self) -> Occasion:
        """A position that cannot be dealt is asked about without its cards."""
        if self._asked is None or self._asked[0] is not self.draft:
            try:
                self._asked = self.draft, self._game(_SEED_FOR_ASKING)
            except EthyriaError:
                self._asked = self.draft, None
        return replace(Occasion.in_folder(self.folder), game=self._asked[1], adopt=self._adopt_reading)

    def _adopt_reading(self, ruling: str, reading: str) -> str:
        variant = self.variant
        if variant.rulings[ruling] == reading:
            return self.voice()("settle.already")
        self._carry_over(variant.players, {**variant.rulings, ruling: reading}, variant.plain_options(defaults=False))
        return self.voice()("editor.adopted")

    # What it shows

    def still(self) -> MimeBundle:
        page = self._page(self.voice())
        if self.draft.brushes:
            return picture.bundle(page.canvas(live=False))
        return {"text/html": page.sheet(live=False)}

    def way_back(self, say: Voice) -> str:
        return say("editor.back")

    def own_page(self, say: Voice) -> Page:
        return self._drawer.over(self._page(say).build(), say)

    def _page(self, say: Voice) -> EditorPage:
        return EditorPage(
            games=self.games,
            variant=self.variant,
            draft=self.draft,
            seat=self._seat,
            section=self._section,
            brush=self._brush,
            say=say,
            message=self.message,
            code=self.code() if self._shows_code else "",
            changes=len(self._earlier),
            has_game=self.owns_table and self.table is not None,
            refusals=self._refusals,
        )

    # Actions

    def own_handlers(self) -> Handlers:
        return {
            "spot": self._click_spot,
            "fill": self._fill_in,
            "remove": self._remove_piece,
            "player": self._show_seat,
            "section": self._show_section,
            "variant": self._choose_game,
            "players": self._choose_players,
            "difficulty": self._choose_difficulty,
            "clear": lambda _: self._change(self.variant._draft(None)),
            "revert": self._undo,
            "show-code": self._toggle_code,
            "start": lambda _: self.play(),
            "start-box": lambda _: self.play(chance="manual"),
            "resume-game": lambda _: self.show_guest(self.table if self.owns_table else None),
            **self._drawer.handlers(),
        }

    def _carry_out(self, action: Action) -> None:
        with self.speaking():
            super()._carry_out(action)

    def _click_spot(self, action: Action) -> None:
        brush = action.value.removeprefix("brush:")
        if brush != action.value and brush in self.draft.brushes:
            self._brush = brush
        else:
            self._change(self.draft.painted(self._seat, action.value, self._brush))

    def _field_at(self, address: Address) -> Field:
        say = self.voice()
        if address.seat <= self.variant.seats and address.section in self.draft.sections(address.seat, say):
            for field in each_field(self.draft.fields(address.seat, address.section, say), say):
                if field.name == address.name:
                    return field
        raise error("stale-click")

    def _fill_in(self, action: Action) -> None:
        address = Address.read(action.at)
        field = self._field_at(address)
        try:
            draft = filled(field, action.value)
        except EthyriaError:
            self._refusals[address] = self.handled
            raise
        self._change(draft)

    def _remove_piece(self, action: Action) -> None:
        address, _, piece = action.value.rpartition("/")
        self._change(without_piece(self._field_at(Address.read(address)), piece))

    def _show_seat(self, action: Action) -> None:
        self._seat = whole_number(action.number, "player", TABLE, self.variant.seats)
        self._keep_choices_valid()

    def _show_section(self, action: Action) -> None:
        self._section = one_of(action.value, "section", self.draft.sections(self._seat, self.voice()))

    def _choose_game(self, action: Action) -> None:
        variant, draft = _blank_named(one_of(action.value, "variant", self.games), None, self._given_folder, self.lang)
        self._change(draft, variant)

    def _choose_players(self, action: Action) -> None:
        options = self.variant.plain_options(defaults=False)
        options.pop("difficulty", None)
        self._carry_over(action.number, self.variant.rulings, options)

    def _choose_difficulty(self, action: Action) -> None:
        options = self.variant.plain_options(defaults=False) | {"difficulty": action.value}
        self._carry_over(self.variant.players, self.variant.rulings, options)

    def _undo(self, _: Action) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def _toggle_code(self, _: Action) -> None:
        self._shows_code = not self._shows_code
