"""Fits the chance to win, and checks it on other seeds. docs/chances.md tells the method.

    python -m tests.fit_chances play FOLDER NAME SECONDS   adds games to the folder, going on from its last seed
    python -m tests.fit_chances fit FOLDER [NAME...]       writes the models, and the table in docs/chances.md

Even seeds are fitted. Odd seeds are only ever checked.
"""

import json
import sys
import time
from itertools import combinations_with_replacement, count, pairwise, product
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

import ethyria_nb as eth
from ethyria_nb.core.engine.mind import mean
from ethyria_nb.core.game import ply_of
from ethyria_nb.study.analysis.win_model import FOLDER, Clock, features, logistic, read_model, urgency
from tests.helpers import ROOT


class Plan(NamedTuple):
    variant: str
    players: int
    clock: Clock
    slips_until: int
    """Weaker moves come before this step."""
    share: float
    """That of the decisions which are rated."""
    sloppiness: float
    """The largest share of the early moves that are random."""
    searches: tuple[int, int] = (440, 3000)
    difficulty: str | None = None
    facts: tuple[str, ...] = ()
    """With none, every fact is used, and every product of two numbers."""


_KINGDOM = Clock("face_down", 12, 0)
_RACE = ("value", "outlook", "score", "face_down", "legends", "phase=drawn", "phase=claim")
_ROUNDS = Clock("round", 0, 7.5)
_BOARD = ("value", "outlook", "score", "workers", "passed", "phase=actions")
PLANS = {
    "ethyria": Plan("ethyria", 2, _KINGDOM, 45, 0.25, 0.2, facts=_RACE),
    "dezanno": Plan("dezanno", 1, _KINGDOM, 30, 0.3, 0.9),
    "pudugruen": Plan("pudugruen", 1, _KINGDOM, 60, 0.15, 0.9),
    "degodass": Plan("degodass", 1, Clock("deck", 16, 0), 25, 0.2, 0.15),
    "shagratt": Plan("shagratt", 1, Clock("tokens", 24, 0), 12, 0.25, 0.3),
    "paladins": Plan("paladins", 2, _ROUNDS, 200, 0.06, 0.05, (0, 240), facts=_BOARD),
    "paladins-solo": Plan("paladins", 1, _ROUNDS, 110, 0.12, 0.05, (0, 240), facts=_BOARD),
    "city-of-crowns": Plan("city-of-crowns", 2, _ROUNDS, 220, 0.06, 0.05, (0, 240), facts=_BOARD),
    "city-of-crowns-solo": Plan("city-of-crowns", 1, _ROUNDS, 120, 0.12, 0.05, (0, 240), facts=_BOARD),
}
_MOST_RATED = 30
"""A game that drags on must not outweigh the others."""
_FOLDS = 5
_ENOUGH_TO_TUNE = 40
_NORMAL_AS_LOGISTIC = 1.7
_BANDS = (0, 0.2, 0.4, 0.6, 0.8, 0.9, 1.0001)
_NEAR_70 = (0.65, 0.75)
PAGE = ROOT / "docs" / "chances.md"
_MARK = "<!-- tests/fit_chances.py writes the rest of this page -->\n"

# Playing


def _start(plan, seed):
    return ply_of(eth.new_game(plan.variant, seed=seed, players=plan.players, difficulty=plan.difficulty))


def _rated(ply, move, rng):
    variant = ply.origin.variant
    known = variant.hide(ply.state, ply.player)
    samples = variant.mind._compare(known, ply.player, move, rng, variant.mind.hint_samples // 4)
    values = {each: mean(found) for each, found in samples.items()}
    best = max(values.values())
    return {"player": ply.player, "value": best, "gap": best - values[move], **features(variant, known, ply.player)}


def play_game(plan, seed):
    """In two games of three some early moves are random. Only the last of those, and what follows, is rated."""
    rng = Random(seed)
    is_pure = seed % 6 < 2
    last_slip = None if is_pure else rng.randrange(plan.slips_until)
    sloppiness = rng.random() * plan.sloppiness
    ply = _start(plan, seed)
    variant = ply.origin.variant
    rows = []
    while not ply.over:
        moves = ply.legal_moves()
        if len(moves) == 1:
            move = moves[0]
        elif last_slip is not None and ply.step >= last_slip:
            move = rng.choice(moves)
            rows.append(_rated(ply, move, rng))
            last_slip = None
        elif last_slip is not None and rng.random() < sloppiness:
            move = rng.choice(moves)
        else:
            move = variant.mind.expert(variant.hide(ply.state, ply.player), ply.player, rng, variant.mind.samples)
            if last_slip is None and len(rows) < _MOST_RATED and rng.random() < plan.share:
                rows.append(_rated(ply, move, rng) | {"gap": 0.0})
        ply = ply.after(move)
    scores = {seat: variant.score(ply.state, seat) for seat in range(1, variant.seats + 1)}
    for row in rows:
        player = row.pop("player")
        row["won"] = player in variant.winners(ply.state)
        row["lead"] = scores[player] - max((scores[seat] for seat in scores if seat != player), default=0)
    return {"seed": seed, "pure": is_pure, "rows": rows}


def _games(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def play(folder, name, seconds):
    path = Path(folder) / f"{name}.jsonl"
    path.touch()
    end = time.monotonic() + float(seconds)
    with path.open("a", encoding="utf-8") as file:
        for seed in count(1_000_000 + len(_games(path))):
            print(json.dumps(play_game(PLANS[name], seed)), file=file, flush=True)
            if time.monotonic() > end:
                return


# Fitting


def _regression(columns, target, penalties, *, is_logistic):
    ridge = np.diag(penalties)
    if not is_logistic:
        return np.linalg.solve(columns.T @ columns + ridge, columns.T @ target)
    weights = np.zeros(columns.shape[1])
    for _ in range(12):  # Newton's method
        chances = (1 + np.tanh(columns @ weights / 2)) / 2
        curvature = (columns.T * (chances * (1 - chances))) @ columns + ridge
        weights += np.linalg.solve(curvature, columns.T @ (target - chances) - ridge @ weights)
    return weights


def _terms(plan, rows):
    names = sorted({name for row in rows for name in row} - {"won", "lead", "gap", "game", "left"})
    if plan.facts:
        chosen = [name for name in names if name.removeprefix("rival.") in plan.facts]
        return ["left", "left*left", *chosen, *(f"{name}*left" for name in chosen)]
    numbers = [name for name in names if "=" not in name]
    words = [name for name in names if "=" in name and sum(name in row for row in rows) > len(rows) / 50]
    products = map("*".join, combinations_with_replacement(numbers, 2))
    return [*numbers, *words, *products, *(f"{word}*left" for word in words)]


def _design(plan, rows):
    """The terms that vary, each one's column, and the range of each feature."""
    terms = _terms(plan, rows)
    values = {}
    ranges = {}
    for name in sorted({name for term in terms for name in term.split("*")}):
        values[name] = np.array([row.get(name, 0.0) for row in rows])
        if "=" not in name:
            ranges[name] = [round(end, 3) for end in np.quantile(values[name], (0.001, 0.999))]
            values[name] = values[name].clip(*ranges[name])
    columns = {term: np.prod([values[name] for name in term.split("*")], axis=0) for term in terms}
    return {term: column for term, column in columns.items() if column.std() > 1e-9}, ranges


def fit_model(plan, games):
    """First a standing, and then the chance that a standing stands for, from games which that standing never saw.

    With a rival the standing is the final lead, which tells more than who won. Alone, it is the log-odds of a win.
    """
    rows = [row | {"game": number} for number, game in enumerate(games) for row in game["rows"]]
    rows = [row | {"left": plan.clock.left(row)} for row in rows]
    won, lead, gaps, game, left = (
        np.array([row[key] for row in rows], float) for key in ("won", "lead", "gap", "game", "left")
    )
    is_solo = not plan.facts
    knee = 2 * float(np.median(gaps[gaps > 1e-6])) if is_solo else 20.0
    costs = knee * np.arcsinh(gaps / knee)
    by_term, ranges = _design(plan, rows)
    if is_solo:
        by_term["gap"] = -costs
    raw = np.column_stack(list(by_term.values()))
    columns = np.column_stack([np.ones(len(rows)), (raw - raw.mean(0)) / raw.std(0)])
    # With a rival, the bot's value is a guess at the lead already, so only its error is fitted.
    target = won if is_solo else lead + costs - by_term["value"]
    free = ("one", "value", "gap") if is_solo else ("one",)

    def weights_of(chosen, penalty):
        penalties = [0.3 if term in free else penalty for term in ("one", *by_term)]
        return _regression(columns[chosen], target[chosen], penalties, is_logistic=is_solo)

    def unseen_standings(penalty):
        standings = np.zeros(len(rows))
        for fold in range(_FOLDS):
            held = game % _FOLDS == fold
            standings[held] = columns[held] @ weights_of(~held, penalty)
        return standings

    def loss(standings):
        if is_solo:
            return np.logaddexp(0, standings * (1 - 2 * won)).mean()
        return ((standings - target) ** 2).mean()

    penalties_to_try = (3, 30, 300) if len(games) >= _ENOUGH_TO_TUNE else (300,)
    trials = {penalty: unseen_standings(penalty) for penalty in penalties_to_try}
    penalty = min(trials, key=lambda each: loss(trials[each]))
    standings = trials[penalty]
    offset, *slopes = weights_of(game >= 0, penalty)
    weights = dict(zip(by_term, slopes / raw.std(0), strict=True))
    weights["one"] = offset - (slopes / raw.std(0)) @ raw.mean(0)
    if not is_solo:
        weights["value"] += 1
    gap_weight = weights.pop("gap", 1.0)
    return {
        "clock": plan.clock,
        "searches": plan.searches,
        "scale": _scale_alone(standings, won) if is_solo else _scale_with_rival(standings - target, left),
        "gap_weight": round(max(gap_weight, 0.01), 4),
        "knee": round(knee, 3),
        "ranges": ranges,
        "weights": {term: float(f"{weight:.6g}") for term, weight in weights.items()},
    }


def _scale_alone(standings, won):
    """The standing is log-odds already. This takes back what it owes to overfitting."""

    def loss(scale):
        offset, plain = scale
        return np.logaddexp(0, (offset + plain * standings) * (1 - 2 * won)).mean()

    # The slope is kept near 1, since a few lost games would otherwise flatten it.
    offset, plain = min(product(np.arange(-1.5, 3, 0.05), np.arange(0.5, 1.41, 0.05)), key=loss)
    return [round(offset, 2), round(plain, 2), 0]


def _scale_with_rival(misses, left):
    """The final lead is spread normally about the standing, and ever less widely as the game goes on."""
    spread = np.sqrt(np.mean((misses * np.array([urgency(share) for share in left])) ** 2))
    return [0, 0, round(_NORMAL_AS_LOGISTIC / spread, 4)]


# Checking


def band(model, games, low, high):
    """Positions of one game share its result, so the 95% margin is worked out game by game."""
    by_game = []
    for game in games:
        rated = [(logistic(model.log_odds(row, row["value"])), row["won"]) for row in game["rows"] if not row["gap"]]
        if inside := [(1, chance, won) for chance, won in rated if low <= chance < high]:
            by_game.append(np.sum(inside, axis=0))
    if len(by_game) < 2:
        return None
    positions, said, won = np.array(by_game).T
    share = won.sum() / positions.sum()
    error = np.sqrt(((won - share * positions) ** 2).sum()) / positions.sum()
    if not error:  # every game ended alike, so go by the rule of three
        error = min(0.5, 1.5 / len(by_game))
    figures = (100 * said.sum() / positions.sum(), 100 * share, 196 * error)
    return {"games": len(by_game), "positions": int(positions.sum())} | dict(
        zip(("said", "won", "margin"), map(round, figures), strict=True)
    )


def fit(folder, *names):
    for name in names or PLANS:
        plan = PLANS[name]
        games = _games(Path(folder) / f"{name}.jsonl")
        fitted = [game for game in games if game["seed"] % 2 == 0]
        checked = [game for game in games if game["seed"] % 2 == 1]
        fields = fit_model(plan, fitted)
        model = read_model(fields)
        check = {
            "games": [len(fitted), len(checked)],
            "near_70": band(model, checked, *_NEAR_70),
            "near_70_pure": band(model, [game for game in checked if game["pure"]], *_NEAR_70),
            "bands": [band(model, checked, low, high) for low, high in pairwise(_BANDS)],
        }
        difficulty = _start(plan, 0).origin.variant.options.get("difficulty")
        fields = {"variant": plan.variant, "players": plan.players, "difficulty": difficulty, **fields, "check": check}
        lines = ",\n".join(f" {json.dumps(key)}: {json.dumps(value)}" for key, value in fields.items())
        (FOLDER / f"{name}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
    head, _ = PAGE.read_text(encoding="utf-8").split(_MARK)
    PAGE.write_text(head + _MARK + tables(), encoding="utf-8")


def _cell(found):
    return f"{found['said']} → {found['won']} ± {found['margin']} ({found['games']})" if found else "too few"


def tables():
    near = [
        "| Game | Games fitted | Games checked | Rated 65 to 75 | The same, with no random moves |",
        "|---" * 5 + "|",
    ]
    whole = ["| Game | Under 20 | 20 to 40 | 40 to 60 | 60 to 80 | 80 to 90 | Over 90 |", "|---" * 7 + "|"]
    for name in PLANS:
        if not (path := FOLDER / f"{name}.json").exists():
            continue
        fields = json.loads(path.read_text(encoding="utf-8"))
        check = fields["check"]
        label = f"`{fields['variant']}`"
        if fields["difficulty"]:
            label += f", solo, `{fields['difficulty']}`"
        elif fields["players"] > 1:
            label += f", {fields['players']} players"
        cells = [label, *map(str, check["games"]), _cell(check["near_70"]), _cell(check["near_70_pure"])]
        near.append(f"| {' | '.join(cells)} |")
        whole.append(f"| {' | '.join([label, *map(_cell, check['bands'])])} |")
    return "\n".join(["", *near, "", *whole, ""])


if __name__ == "__main__":
    {"play": play, "fit": fit}[sys.argv[1]](*sys.argv[2:])
