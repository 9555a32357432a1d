"""The state of the opponent's screen, and what its clicks do."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from ethyria_nb.core.base.arguments import language, one_of
from ethyria_nb.core.base.errors import error, speaking
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.core.storage.files import FilePath, as_path
from ethyria_nb.paladins.companion.companion import Companion, fresh_start, solo_rules
from ethyria_nb.paladins.companion.files import KeptGame, read_game
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.host import HostPresenter
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.base.presenters.parts import alert, aria_flag, language_buttons
from ethyria_nb.views.opponent.presenters import prompt, sheets
from ethyria_nb.views.opponent.presenters.card_form import CardForm
from ethyria_nb.views.position.presenters.score_pad import ScorePadPresenter

_SHEETS = ("play", "correct", "log")


def title(game: Companion, say: Voice) -> str:
    rules = game.rules
    return f"{capital(say.word(rules.name))}, {rules._difficulties(say)[rules.context.seats.difficulty]}"


def progress(game: Companion, say: Voice) -> str:
    return say("opponent.in-round", n=game.known.state.round) if game.waiting_for else say("opponent.finished")


class OpponentPresenter(HostPresenter):
    back_action = "leave-pad"

    def __init__(
        self, game: Companion, file: KeptGame | None = None, *, real_schemes: bool = False, lang: str | None = None
    ) -> None:
        super().__init__(lang)
        self.game = game
        self.file = file
        self.real_schemes = real_schemes
        self._sheet = "play"
        self._ticked: set[str] = set()
        self._changes = 0
        """It names the position, so that the second half of a double click plays no second turn."""
        self._pad: ScorePadPresenter | None = None
        self._form = self._first_form()

    @classmethod
    def open(
        cls,
        variant: str,
        difficulty: str | None = None,
        autosave: FilePath | None = None,
        *,
        rulings: Mapping[str, str] | None = None,
        lang: str | None = None,
    ) -> OpponentPresenter:
        """A new game, or the one that the file holds. With no `difficulty`, that one may have any."""
        lang = language(lang)
        with speaking((), lang):
            rules = solo_rules(variant, difficulty, rulings)
            file = None if autosave is None else KeptGame(autosave)
            if file is None or not file.holds_something:
                game = Companion.begin(fresh_start(rules))
                if file is not None:
                    file.write(game, real_schemes=False)
                return cls(game, file, lang=lang)
            game, real_schemes = read_game(as_path(file.path), lang)
            if game.rules.name != rules.name:
                raise error("companion-other-game", path=str(file.path), option="variant")
            if difficulty is not None and game.rules.context.seats.difficulty != rules.context.seats.difficulty:
                raise error("companion-other-game", path=str(file.path), option="difficulty")
            return cls(game, file, real_schemes=real_schemes, lang=lang)

    def voice(self) -> Voice:
        return self.game.rules.voice(self.lang)

    def _viewpoint_changed(self) -> None:
        if self._pad is not None:
            self._pad.set_lang(self.lang)
        super()._viewpoint_changed()

    # What it shows

    def still(self) -> MimeBundle:
        say = self.voice()
        heading = tag("p", tag("b", f"{title(self.game, say)}. {progress(self.game, say)}"))
        return {"text/html": tag("div", heading, tag("p", say("home.how-to-start")))}

    def way_back(self, say: Voice) -> str:
        return say("opponent.back")

    def own_page(self, say: Voice) -> Page:
        game = self.game
        real = self.real_schemes
        trouble = say.value(self.file.trouble) if self.file and self.file.trouble else ""
        regions = {
            "its-head": self._head(say),
            "its-alert": join(alert(trouble), alert(self.message)),
            "its-board": sheets.board(game, say),
        }
        # A list, a form or a sheet stays scrolled while it is used. The next has another name, so it starts at its top.
        if self._sheet == "play":
            regions[f"to-do-{game.first_to_do}"] = sheets.to_do(game, self._ticked, say, real_schemes=real)
            asked = f"asked-form-{self._changes}" if self._form else "asked-buttons"
            regions[asked] = prompt.prompt(game, self._form, say, real_schemes=real)
        elif self._sheet == "log":
            regions["its-sheet-log"] = sheets.log(game, say, real_schemes=real)
        else:
            switch = prompt.scheme_switch(say, real_schemes=real)
            regions["its-sheet-correct"] = join(switch, sheets.corrections(game, say))
        announce = prompt.heading(game, say, real_schemes=real)
        return Page(regions, {"at": str(self._changes), "opponent": game.waiting_for or "over"}, announce)

    def _head(self, say: Voice) -> Html:
        name = tag("p", tag("strong", progress(self.game, say)), tag("small", title(self.game, say)))
        tabs = [
            button(say(f"opponent.sheet.{sheet}"), "sheet", sheet, aria_pressed=aria_flag(sheet == self._sheet))
            for sheet in _SHEETS
        ]
        undo = button(say("ui.undo"), "undo", disabled=not self.game.inputs)
        return tag("div.bar", name, undo, language_buttons(say), tag("div.line", tabs))

    # Actions

    def own_handlers(self) -> Handlers:
        handlers: Handlers = {
            "input": lambda action: self._input(action, action.value),
            "undo": lambda _: self._set_game(self.game.undone()),
            "done": lambda action: self._ticked.symmetric_difference_update({action.value}),
            "sheet": self._open_sheet,
            "schemes": self._choose_schemes,
            "other": self._toggle_form,
            "icon": lambda action: self._form_for(action).add_icon(action.value),
            "erase": lambda action: self._form_for(action).remove_icon(),
            "reward": lambda action: self._form_for(action).take_reward(action.value),
            "described": lambda action: self._input(action, self._form_for(action).answer(action.value)),
        }
        if self._sheet == "correct" and self.game.question is None:
            handlers |= {f"figure-{name}": partial(self._correct, name) for name in self.game.figures()}
        if not self.game.waiting_for:
            handlers |= {"pad": lambda _: self._open_pad(), "again": lambda _: self._play_again()}
        return handlers

    def _check_is_fresh(self, action: Action) -> None:
        if action.at != str(self._changes):
            raise error("stale-click")

    def _input(self, action: Action, text: str) -> None:
        self._check_is_fresh(action)
        self._set_game(self.game.after(text))
        if not self.game.waiting_for:
            self._open_pad()

    def _correct(self, name: str, action: Action) -> None:
        self._set_game(self.game.after(f"set {name} {action.value}"))
        if self.game.question:
            self._sheet = "play"

    def _set_game(self, game: Companion) -> None:
        if len(game.inputs) < len(self.game.inputs):
            self._ticked.clear()
        self.game = game
        self._changes += 1
        self._form = self._first_form()
        self._keep()

    def _keep(self) -> None:
        if self.file is not None:
            self.file.keep(self.game, self.lang, real_schemes=self.real_schemes)

    def _open_sheet(self, action: Action) -> None:
        self._sheet = one_of(action.value, "sheet", _SHEETS)

    def _choose_schemes(self, action: Action) -> None:
        self.real_schemes = one_of(action.value, "schemes", ("ours", "real")) == "real"
        self._ticked.clear()
        self._keep()

    # Describing a card

    def _first_form(self) -> CardForm | None:
        question = self.game.question
        if question and question.describes_card and not prompt.offers_cards(question):
            return CardForm(question, self.game.rules.name)
        return None

    def _toggle_form(self, action: Action) -> None:
        self._check_is_fresh(action)
        question = self.game.question
        if question is None or not question.describes_card:
            raise error("bad-action")
        self._form = self._first_form() if self._form else CardForm(question, self.game.rules.name)

    def _form_for(self, action: Action) -> CardForm:
        self._check_is_fresh(action)
        if self._form is None:
            raise error("bad-action")
        return self._form

    # The end

    def _open_pad(self) -> None:
        """The player's own side stays as they typed it."""
        game = self.game
        own = self._pad.boards[0] if self._pad else {}
        theirs = game.board()
        own = {**own, "converted": [card for card in own.get("converted", ()) if card not in theirs["converted"]]}
        orders = game.known.state.orders
        if own.get("secret") in orders:
            del own["secret"]
        self._pad = ScorePadPresenter(
            game.rules.name,
            players=1,
            boards=[own, theirs],
            orders=orders,
            rulings=game.rules.rulings,
            cards=game.own_tables(),
            lang=self.lang,
        )
        self.show_guest(self._pad)

    def _play_again(self) -> None:
        if self.file is not None:
            self.file.put_aside()
        self._pad = None
        self._set_game(Companion.begin(fresh_start(self.game.rules)))
