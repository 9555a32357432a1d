"""`Ask`: a rules question in one's own words."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.engine.registry import find_variant
from ethyria_nb.core.storage.files import FilePath, FixedPath
from ethyria_nb.views.ask.presenters.ask import AskPresenter
from ethyria_nb.views.ask.presenters.occasion import FAQ_FOLDER, HOUSE_RULES_FILE, Occasion
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.widget import Widget


class Ask(Widget):
    """Type a rules question, read the answers, adopt a reading, and write down your group's own answer.

    >>> import ethyria_nb as eth
    >>> eth.Ask("Can I take back my discard?", "dezanno")
    Ask('Can I take back my discard?')

    - `question` and `variant` are what it starts with. With no variant, it searches every game.
    - `clarifications` is the folder of your group's entries, which it searches and writes to.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.

    A reading that you adopt goes into `house-rules.toml`, beside that folder.
    """

    _presenter: AskPresenter

    @locked
    def __init__(
        self,
        question: str = "",
        variant: str | None = None,
        *,
        clarifications: FilePath = FAQ_FOLDER,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        with speaking((), language(lang)):
            if not isinstance(question, str):
                raise error("setup-text", key="question", value=quoted(question))
            game = None if variant is None else find_variant(variant)
            faq = Path(FixedPath(clarifications).real)
        occasion = Occasion(faq, faq.parent / HOUSE_RULES_FILE)
        presenter = AskPresenter(lambda: occasion, question, game, lang=lang)
        presenter.stands_alone = True
        super().__init__(presenter, keywords)

    def __repr__(self) -> str:
        return f"Ask({self._presenter.question!r})"
