"""Measure each Ethyria ruling, and write the result into its clarification: `python -m tests.weigh_rulings [ID...]`."""

import json
import re
import sys
import tomllib

import ethyria_nb as eth
from ethyria_nb.study.clarifications.collection import FOLDER

GAMES, SEED = 100, 2_000_000
TUNED_FOR_BOTH = ("own-discard",)
WORDS = {
    "en": (
        "The expert bot, which is tuned for {tuned}, played {games} seeds of {variant} under each reading;"
        " brackets are 95% intervals.",
        "The point came up in {comes_up} of them. Under {reading}, {who} won {won}, with a mean score of {score}.",
        "Under {reading} the win rate changed by {won_change} percentage points, and the score by {score_change}.",
        ("the bot", "the first player"),
        ("the default", "both readings"),
    ),
    "ru": (
        "Бот expert, настроенный на {tuned}, сыграл по {games} раздач {variant} при каждой"
        " трактовке; в скобках — 95%-е интервалы.",
        "Вопрос возник в {comes_up} раздач. При {reading} {who} выиграл {won} партий со средним счётом {score}.",
        "При {reading} доля побед изменилась на {won_change} п. п., а счёт — на {score_change}.",
        ("бот", "первый игрок"),
        ("трактовку по умолчанию", "обе трактовки"),
    ),
}
FORMS = {
    "comes_up": ("{:.0f}%", 100),
    "won": ("{:.0f}%", 100),
    "won_change": ("{:+.0f}", 100),
    "score": ("{:.1f}", 1),
    "score_change": ("{:+.1f}", 1),
}


def figures(row):
    found = {}
    for name, (form, scale) in FORMS.items():
        value, low, high = (form.format(row[name + end] * scale) for end in ("", "_low", "_high"))
        found[name] = re.sub(r"[-+](0(\.0)?)\b(?!\.)", r"\1", f"{value} ({low} … {high})").replace("-", "−")
    return found


def sentences(weights, case, lang):
    variant = case["variant"]
    opening, default, other, who, tuned = WORDS[lang]
    shared = {"games": int(weights["games"].iloc[0]), "variant": variant, "who": who[variant == "ethyria"]}
    shared["tuned"] = tuned[case["ruling"] in TUNED_FOR_BOTH]
    rows = ({"reading": reading, **figures(row), **shared} for reading, row in weights.iterrows())
    return " ".join([opening.format(**shared), *((other if n else default).format(**r) for n, r in enumerate(rows))])


def main(wanted):
    for path in sorted((FOLDER / "ethyria").glob("*.toml")):
        text = re.sub(r"^weight\..*\n", "", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        case = tomllib.loads(text)
        if case["id"] == "forced-claim":  # our bots always claim
            continue
        if "ruling" in case and case["id"] == case["ruling"] and (case["id"] in wanted or not wanted):
            weights = eth.weigh(case["variant"], case["ruling"], GAMES, seed=SEED, progress=False)
            said = {lang: json.dumps(sentences(weights, case, lang), ensure_ascii=False) for lang in WORDS}
            after = re.search(r"^ruling *=.*\n", text, re.MULTILINE).end()
            lines = "".join(f"weight.{lang} = {words}\n" for lang, words in said.items())
            path.write_text(text[:after] + lines + text[after:], encoding="utf-8")
            print(case["id"], said["en"], flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
