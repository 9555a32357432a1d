"""The opponent's board, the checklist, the log and the sheet of corrections."""

from __future__ import annotations

from collections.abc import Collection

from ethyria_nb.core.base.words import SMALL_MARK, Voice, capital, with_small_marks
from ethyria_nb.core.drawing.markup import Content, Html, button, join, select, tag
from ethyria_nb.core.output.prose import cited
from ethyria_nb.paladins.companion.checklist import Line, checklist
from ethyria_nb.paladins.companion.companion import Companion
from ethyria_nb.paladins.companion.figures import GROUPS, ITS_LEFT_SIDE
from ethyria_nb.paladins.crowns.model.state import SYMBOLS
from ethyria_nb.paladins.model.rewards import StandIn
from ethyria_nb.paladins.model.vocabulary import ActionName
from ethyria_nb.paladins.opponent.gains import COLOURLESS
from ethyria_nb.views.base.presenters.parts import aria_flag
from ethyria_nb.views.opponent.presenters.signs import icon

# The board


def board(game: Companion, say: Voice) -> Html:
    opponent = game.known.opponent
    components = game.table().components
    spaces = components.marker_spaces
    marker = f"{opponent.marker + 1}/{int(spaces)}" + SMALL_MARK * isinstance(spaces, StandIn)
    figures = [
        _figure("worker", say("companion.figure.workers"), opponent.workers(COLOURLESS)),
        _figure("marker", say("companion.figure.marker"), marker),
        [_figure(each, say.word(each), opponent.level(each)) for each in components.attributes],
        _figure("suspicion", say("counter.suspicion"), len(opponent.suspicion)),
        _figure("debt", say("counter.debts"), opponent.debts),
        _figure("paid", say("counter.paid_debts"), opponent.paid_debts),
    ]
    held = game.board()
    for symbol in SYMBOLS:
        if count := held.get(f"symbol_{symbol}"):
            figures.append(_figure(f"symbol-{symbol}", say(f"counter.symbol_{symbol}"), count))
    if allies := getattr(opponent, "allies", ()):
        figures.append(_figure("enlist", say.value(allies, "name"), len(allies)))
    actions = [_action(game, action, say) for action in (*ITS_LEFT_SIDE, *components.right_side)]
    return join(tag("div.held", figures), tag("div.its-actions", actions))


def _figure(name: str, label: str, value: int | str) -> Html:
    return tag("span", icon(name), tag("b", value), title=capital(label), role="img", aria_label=f"{label}: {value}")


def _action(game: Companion, action: ActionName, say: Voice) -> Html:
    """How often it has taken the action, and the Workshops and workers on it."""
    opponent = game.known.opponent
    done = None if action in ITS_LEFT_SIDE else opponent.count(action)
    workshops = len(opponent.workshops_on(action))
    workers = len(opponent.placed_on(action))
    pieces = tag("span.pieces", [icon("develop")] * workshops, [icon("worker")] * workers)
    label = say("opponent.action", action=action, workshops=workshops, workers=workers)
    top = tag("span", icon(action), tag("b", done))
    return tag("div", top, tag("small", say.word(action)), pieces, title=label, role="img", aria_label=label)


# The checklist and the log


def _lines(game: Companion, index: int, say: Voice, *, real_schemes: bool) -> list[Line]:
    step = game.steps[index]
    was_real = step.command.startswith("turn ") or (real_schemes and step.command not in ("turn", "pass"))
    return checklist(step.outcome.events, game.rules.context.components, say, real_schemes=was_real)


def _words(line: Line, say: Voice) -> Html:
    return join(icon(line.icon), tag("span", with_small_marks(line.text, say)))


def _item(line: Line, content: Content) -> Html:
    return tag("li.by-hand" if line.by_hand else "li.reason", content, cited(line.rule))


def to_do(game: Companion, ticked: Collection[str], say: Voice, *, real_schemes: bool) -> Html:
    """All that has happened from the step of the last input on."""
    lists = []
    for index in range(game.first_to_do, len(game.steps)):
        items = []
        for number, line in enumerate(_lines(game, index, say, real_schemes=real_schemes)):
            name = f"{index}.{number}"
            words = _words(line, say)
            if line.by_hand:
                words = button(
                    words, "done", name, kind="check", role="checkbox", aria_checked=aria_flag(name in ticked)
                )
            items.append(_item(line, words))
        if items:
            lists.append(tag("ul.steps", items))
    shown = _with_footnote(join(lists) or tag("p.where", say("opponent.nothing-to-do")), say)
    return join(shown, tag("p.more-below", say("opponent.more-below"), aria_hidden="true"))


def _with_footnote(markup: Html, say: Voice) -> Html:
    return join(markup, tag("small", say("opponent.stand-in")) if SMALL_MARK in markup else None)


def log(game: Companion, say: Voice, *, real_schemes: bool) -> Html:
    """The newest step is first."""
    parts = []
    for index, step in reversed(list(enumerate(game.steps))):
        lines = _lines(game, index, say, real_schemes=real_schemes)
        if lines:
            title = say(f"opponent.step.{step.command.partition(' ')[0]}", n=step.outcome.known.state.round)
            parts.append(join(tag("h3", title), tag("ul.steps", [_item(line, _words(line, say)) for line in lines])))
    return _with_footnote(join(parts), say)


# Corrections


def corrections(game: Companion, say: Voice) -> Html:
    if game.waiting_for in ("answer", ""):
        return tag("p.empty", say("opponent.answer-first" if game.question else "opponent.undo-first"))
    figures = game.figures().values()
    sections = []
    for group in GROUPS:
        menus = []
        for figure in (each for each in figures if each.group == group):
            values = {key: with_small_marks(say.value(value), say) for key, value in figure.values.items()}
            menus.append(select(capital(say.value(figure.label)), f"figure-{figure.name}", values, figure.value))
        if menus:
            sections.append(join(tag("h3", say(f"opponent.group.{group}")), tag("div.menus", menus)))
    return _with_footnote(join(sections), say)
