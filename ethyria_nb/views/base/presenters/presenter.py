"""The base of every presenter: actions come in, and a screen goes out."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, tag
from ethyria_nb.core.output import reference
from ethyria_nb.core.output.replay_page import rule_drawer
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import MimeBundle, Page, Screen


class Presenter:
    """The state behind one widget. It works with no widget too: give it an action, and ask for its screen.

    A subclass gives `page` and `handlers`, and calls `refresh` or `repaint` when its state changes.

    A setting that a user may assign, such as `viewer`, has two methods. `check_viewer` reads the user's value or
    refuses it, and changes nothing. `set_viewer` takes a checked value.

    It takes no lock. Whoever shows it to several threads must, as `Widget` does.
    """

    def __init__(self, lang: str | None = None) -> None:
        self.lang = language(lang)
        self.message = ""
        """Why the last action was refused."""
        self.handled = 0
        """Counts the actions."""
        self.on_repaint: list[Callable[[], None]] = []
        """These are called whenever the screen may have changed."""
        self.on_publish: list[Callable[[Mapping[str, object]], None]] = []
        """These are given the new values of settings, by name. A widget copies them to its traits."""
        self._open_rule = ""
        self._repaints = 0
        self._showed_secrets = False

    def close(self) -> None:
        """Stop following whatever it follows."""

    # The language

    def voice(self) -> Voice:
        return Voice((), self.lang)

    def speaking(self) -> AbstractContextManager[None]:
        """An error that is raised inside is worded in this presenter's language."""
        return speaking((), self.voice().lang)

    def set_lang(self, lang: str | None) -> None:
        if lang != self.lang:
            self.lang = lang
            self._viewpoint_changed()
            self.publish(lang=self.lang)

    def _viewpoint_changed(self) -> None:
        """Someone else is looking, or in another language."""
        self.refresh()

    # What it shows

    def page(self, say: Voice) -> Page:
        """It must change nothing, since it is called once for each place that shows this presenter."""
        raise NotImplementedError

    def still(self) -> MimeBundle:
        """What stands in for the page where there is no kernel. It never holds a seated player's secrets."""
        return {}

    def shows_secrets(self) -> bool:
        """Whether the screen may hold what only a player at a shared screen should see."""
        return False

    def warning(self, say: Voice) -> str:
        """What the user must know before they do anything here. It stands above the page."""
        return ""

    def screen(self) -> Screen:
        say = self.voice()
        page = self.page(say)
        drawer = rule_drawer(self._open_rule, say) if self._open_rule else Html()
        warning = self.warning(say)
        above = {"warning": tag("p.alert.banner", warning, role="alert")} if warning else {}
        return Screen(
            regions={**above, **page.regions, "rule": drawer},
            data={**page.data, "handled": self.handled},
            lang=say.lang,
            alert=self.message,
            announce=self.message or page.announce,
        )

    def public_screen(self) -> Screen:
        """What may be saved in place of a screen with secrets.

        It takes nothing from the page, where even a hint or a refusal may tell a secret.
        """
        say = self.voice()
        regions = {
            "notice": tag("p.banner.where", say("ui.secrets-not-kept")),
            "still": Html(self.still().get("text/html", "")),
            "rule": Html(),
        }
        return Screen(regions, {"handled": self.handled, "at": "", "tick": 0}, say.lang)

    # Telling of changes

    def repaint(self) -> None:
        shows_secrets = self.shows_secrets()
        if self._showed_secrets and not shows_secrets:
            self._open_rule = ""  # it may be the rule of a secret card
        self._showed_secrets = shows_secrets
        self._repaints += 1
        for listener in list(self.on_repaint):
            listener()

    def refresh(self) -> None:
        """Drop what belonged to the moment before, such as the message, and repaint."""
        self.message = ""
        self.repaint()

    def publish(self, **settings: object) -> None:
        """A user's observers run in here, and may raise or change anything. So call it once the state is whole."""
        for listener in list(self.on_publish):
            listener(settings)

    # Actions

    def handlers(self) -> Handlers:
        return {
            "rule": self._click_rule,
            "lang": lambda action: self.set_lang(language(action.value)),
            "spot": lambda _: None,
        }

    def handle(self, action: Action) -> None:
        """Carry out an action, and repaint. A failure becomes the message, since no cell would show it."""
        self.message = ""
        self.handled += 1
        repaints_before = self._repaints
        try:
            with speaking((), self.voice().lang):
                self._carry_out(action)
        except EthyriaError as problem:
            self.message = str(problem)
        except Exception as problem:  # most likely from a user's observer
            self.message = f"{type(problem).__name__}: {problem}"
            logging.getLogger(__name__).exception("An action failed")
        if self.message or self._repaints == repaints_before:
            self.repaint()

    def _carry_out(self, action: Action) -> None:
        handler = self.handlers().get(action.do)
        if handler is None:
            raise error("bad-action")
        handler(action)

    def _click_rule(self, action: Action) -> None:
        """Open the rule in a drawer. With no id, close the drawer."""
        self._open_rule = reference.rule(action.value).id if action.value else ""
