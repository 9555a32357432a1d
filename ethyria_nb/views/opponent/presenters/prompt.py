"""What the player is asked, or may press next."""

from __future__ import annotations

from ethyria_nb.core.base.words import Voice, phrase
from ethyria_nb.core.drawing.markup import Content, Html, button, join, tag
from ethyria_nb.core.output.prose import cited
from ethyria_nb.paladins.companion.companion import Companion
from ethyria_nb.paladins.companion.questions import NONE, Choice, Question, Sign
from ethyria_nb.paladins.companion.steps import scheme_actions, suspicion_choices
from ethyria_nb.paladins.companion.table import PLAYER
from ethyria_nb.paladins.model.vocabulary import GAP
from ethyria_nb.views.base.presenters.parts import aria_flag
from ethyria_nb.views.opponent.presenters.card_form import CardForm
from ethyria_nb.views.opponent.presenters.signs import icon, tile


def offers_cards(question: Question) -> bool:
    """Whether any likely card is among its choices."""
    return any(choice.answer != NONE for choice in question.choices)


def heading(game: Companion, say: Voice, *, real_schemes: bool) -> str:
    if game.question:
        return f"{say.value(game.question.text)} {game.question.rule}"
    if game.waiting_for == "turn":
        return _after_your_action(say, real_schemes=real_schemes)
    if game.waiting_for == "tavern" and game.steps[-1].command.startswith("tavern"):
        return say("opponent.wait.tavern-again")
    return say(f"opponent.wait.{game.waiting_for or 'over'}")


def _after_your_action(say: Voice, *, real_schemes: bool) -> str:
    return say("opponent.wait.real-turn" if real_schemes else "opponent.wait.turn")


def prompt(game: Companion, form: CardForm | None, say: Voice, *, real_schemes: bool) -> Html:
    text = tag("p.asked", cited(heading(game, say, real_schemes=real_schemes)))
    lists_earlier_steps = game.steps[-1].by_itself and game.first_to_do < len(game.steps) - 1
    if game.inputs and lists_earlier_steps:  # the next press takes them off the list
        text = join(tag("small", say("opponent.list-first")), text)
    is_between_steps = game.question is None and game.waiting_for != ""
    switch = scheme_switch(say, real_schemes=real_schemes) if is_between_steps or not game.inputs else None
    if game.question:
        return join(text, _row(game.question, say), _answers(game.question, form, say), switch)
    reports = _reports(game, say) if is_between_steps else None
    return join(text, _next_buttons(game, say, real_schemes=real_schemes), reports, switch)


def _row(question: Question, say: Voice) -> Html:
    """A plan of the row, with the slots to try marked. The question says the same in words."""
    if not question.row:
        return Html()
    order = question.data["places"]
    slots = []
    for slot in question.row:
        if slot == order[0]:
            slots.append(tag("span.start", say.word(slot), " →"))
        else:
            slots.append(tag("span" if slot in order else "s", say.word(slot)))
    return tag("div.slots", slots, aria_hidden="true")


def _answers(question: Question, form: CardForm | None, say: Voice) -> Html:
    cards = [choice for choice in question.choices if choice.answer != NONE]
    others = [button(say.value(each.label), "input", NONE) for each in question.choices if each.answer == NONE]
    if question.describes_card and cards:
        others.insert(0, button(say("opponent.usual" if form else "opponent.other"), "other", ""))
    if form:
        return form.markup(others, say)
    if question.key == "convert":
        cards.sort(key=lambda choice: say.value(choice.label))
    tiles = [tile(choice, "input", choice.answer, say) for choice in cards]
    return join(tag("div.line", others), tag("ol.tiles" if question.key == "spot" else "div.tiles", tiles))


def _call(label: Content, do: str, value: str = "") -> Html:
    return button(label, do, value, kind="button.call")


def _turn_buttons(game: Companion, say: Voice, *, real_schemes: bool) -> Html:
    if real_schemes:
        actions = scheme_actions(game.rules)
        schemes = [Choice(each, phrase("companion.action", action=each), (Sign(each),)) for each in actions]
        return tag("div.tiles", [tile(each, "input", f"turn {each.answer}", say) for each in schemes])
    return join(_call(say("opponent.turn"), "input", "turn"), button(say("opponent.pass"), "input", "pass"))


def _next_buttons(game: Companion, say: Voice, *, real_schemes: bool) -> Html:
    match game.waiting_for:
        case "turn":
            return _turn_buttons(game, say, real_schemes=real_schemes)
        case "tavern":
            cards = [tile(each, "input", f"tavern {each.answer}", say) for each in suspicion_choices(game.rules)]
            then = tag("p.asked", cited(_after_your_action(say, real_schemes=real_schemes)))
            return join(tag("div.tiles", cards), then, _turn_buttons(game, say, real_schemes=real_schemes))
        case "round":
            return _call(say("opponent.round", n=game.known.state.round + 1), "input", "round")
        case "score":
            return _call(say("opponent.score"), "input", "score")
    return join(_call(say("opponent.pad"), "pad"), button(say("opponent.again"), "again"))


def _reports(game: Companion, say: Voice) -> Html:
    """What the player's own play may do to the opponent."""
    held = len(game.known.opponent.suspicion)
    inquisition = tag("small", say("opponent.unsuspected"))
    if held:
        label = [icon("inquisition"), say("opponent.inquisition", n=held)]
        inquisition = join(
            button(label, "input", "inquisition", kind="button.report"), tag("small", say("opponent.spared"))
        )
    allies = []
    for name, figure in game.figures().items():
        if name.startswith("ally-") and figure.value == GAP:
            ally = Choice(name, figure.label, (Sign(name.replace("ally-", "symbol-")),))
            allies.append(tile(ally, "input", f"set {name} {PLAYER}", say, bare=True))
    won = tag("div.detail", tag("b", say("opponent.won-ally")), allies) if allies else None
    return tag("div.reports", inquisition, won)


def scheme_switch(say: Voice, *, real_schemes: bool) -> Html:
    ours = button(say("opponent.schemes.ours"), "schemes", "ours", aria_pressed=aria_flag(not real_schemes))
    real = button(say("opponent.schemes.real"), "schemes", "real", aria_pressed=aria_flag(real_schemes))
    note = None if real_schemes else tag("small", say("opponent.schemes.guessed"))
    return tag("div.line.switch", tag("b", say("opponent.schemes.title")), ours, real, note)
