"""What a player reads on a table and beside it."""

import re
from html import unescape

import pytest

import ethyria_nb as eth
from ethyria_nb.core.base.events import Event, LoggedEvent
from ethyria_nb.core.base.words import with_small_marks
from ethyria_nb.core.engine.visibility import viewpoint_for
from ethyria_nb.core.game import ply_of, variant_of
from ethyria_nb.core.output import news
from ethyria_nb.paladins.drawing.art import ICONS
from ethyria_nb.paladins.model.rewards import Gain
from tests.paladins.boards import playing
from tests.paladins.drawing.tables import BOTH, CROWNS, drawn, eager_line
from tests.views.page import Shown

RULE = re.compile(r"\b(P|COC)-[A-Z]+-\d+")
NOTATION = re.compile(
    r"\b[A-Z]{1,2}\d\d\b|\b\d[a-j]\b|\b[a-z]+\d?[._][a-z\d]+\b|\[|\b(order|ally|favour|scheme|player)-\w"
)
LATIN = re.compile(r"[A-Za-z]{2,}")


def listed(game, lang="en", steps=1):
    """The lines of the list of events."""
    ply = ply_of(game)
    markup = news.news(news.last_plies(ply, steps), viewpoint_for(ply, 1, lang=lang), drawn(game, 1, lang=lang))
    lines = [unescape(re.sub("<[^>]+>", "", item)) for item in re.findall("<li.*?</li>", markup)]
    return [RULE.sub("", line).strip() for line in lines]


def on_the_table(game, lang, pick=""):
    canvas = drawn(game, ply_of(game).decider or 1, lang=lang, pick=pick, folded=True)
    found = re.findall(r'(?:data-tip|data-preview|aria-label)="([^"]*)"|>([^<]+)</text>', canvas.svg())
    texts = {unescape(attribute or text) for attribute, text in found} | {canvas.prompt}
    texts |= {with_small_marks(refusal.text(canvas.say), canvas.say) for refusal in canvas.refusals.values()}
    if not pick:
        for further in sorted(canvas.picks.values())[:2]:
            texts |= on_the_table(game, lang, further)
    return texts


@BOTH
@pytest.mark.parametrize(
    ("lang", "options"),
    [("en", {"players": 1, "seed": 5}), ("ru", {"players": 1, "chance": "manual"}), ("ru", {"seed": 3})],
)
def test_no_id_or_notation_reaches_a_player(variant, lang, options):
    texts = set()
    seen = set()
    for game in eager_line(eth.new_game(variant, **options)):
        ply = ply_of(game)
        kind = ply.waiting.question.what.key if ply.waiting else game.facts()["decision"]
        if kind not in seen or game.step % 40 == 0:
            texts |= on_the_table(game, lang)
        seen.add(kind)
        texts |= {line.text for line in news._lines(ply, game._visible(1, lang=lang).viewpoint)}
        assert str(ply.move) not in texts
        assert set(map(variant_of(game)._event_icon, ply.events)) <= set(ICONS)
    say = variant_of(game).voice(lang)
    texts = {RULE.sub("", with_small_marks(text, say)) for text in texts}
    assert [text for text in texts if NOTATION.search(text)] == []
    if lang == "ru":  # any key or move would be in Latin letters
        assert [text for text in texts if LATIN.search(text)] == []


def kinds_of(kind):
    for subclass in kind.__subclasses__():
        yield subclass
        yield from kinds_of(subclass)


def test_every_kind_of_event_has_an_icon():
    variant = variant_of(playing(variant=CROWNS))
    examples = {"what": Gain("silver"), "action": "hunt", "attribute": "faith"}
    kinds = [kind for kind in kinds_of(Event) if ".paladins." in kind.__module__ and hasattr(kind, "key")]
    assert len(kinds) > 90
    for kind in kinds:
        data = {name: examples.get(name) for name in kind.__dataclass_fields__}
        assert variant._event_icon(LoggedEvent(kind.key, "", data, None)) in ICONS


@BOTH
def test_the_list_has_the_opponents_gains_and_leaves_its_reasons_to_the_log(variant):
    games = list(eager_line(eth.new_game(variant, players=1, seed=2)))
    turns = [game for game in games if [event.key for event in ply_of(game).events].count("scheme") == 1]
    for game in turns[:12]:
        lines = listed(game)
        its_own = lines[lines.index("The opponent") :]
        gains = [event for event in ply_of(game).events if event.key == "gain" and event.data["player"] == 2]
        assert sum(line.startswith("Gains") for line in its_own) >= len(gains)
        assert not any(re.search("annot take|falls back|likes best", line, re.IGNORECASE) for line in lines)
    assert "cannot take" in " ".join(games[-1].log()["text"])


def test_the_list_tells_of_an_inquisitions_debt():
    game = playing(workers="labourer", tax=1, suspicion_deck="tax-2").play("conspire labourer")
    lines = listed(game)
    assert "The Tax supply is empty: an Inquisition" in lines
    assert "Takes a Debt for holding the most Suspicion (1)" in lines


def test_a_prompt_offers_only_what_is_legal():
    def prompt(silver):
        game = playing(workers="labourer", silver=silver).play("recruit labourer", "discard 1")
        return drawn(game, 1).prompt

    assert prompt(3) == "Player 1: pay 3 Silver, or take a Debt."
    assert prompt(0) == "Player 1: take a Debt, since you do not have 3 Silver."
    assert drawn(playing(workers=""), 1).prompt == "Player 1: pass, since you can take no action."
    penalty = playing(variant=CROWNS, honour=3, penalty="diplomacy", diplomacy=0)
    assert drawn(penalty, 1).prompt == "Player 1: lose 1 honour."


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_points_that_are_a_stand_in_get_the_small_mark(lang):
    say = variant_of(playing()).voice(lang)
    assert with_small_marks(say("score.guessed", what="7"), say) == "7*"


@BOTH
def test_every_category_of_the_score_has_a_label(variant):
    *_, game = eager_line(eth.new_game(variant, players=1, seed=4))
    say = variant_of(game).voice("en")
    assert [name for name in variant_of(game).categories if not say.knows(f"category.{name}")] == []
    text = Shown(eth.Table(game)).text
    assert "Attributes" in text
    assert "The opponent" in text
