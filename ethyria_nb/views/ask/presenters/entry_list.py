"""The list of a group's entries, with those that were deleted."""

from __future__ import annotations

from pathlib import Path

from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.study.clarifications import collection, own
from ethyria_nb.study.clarifications.cards import voice_of
from ethyria_nb.study.clarifications.clarification import ClarificationData
from ethyria_nb.views.base.presenters.parts import alert

_MOST_ROWS = 50


def deleted(folder: Path, lang: str) -> dict[Path, ClarificationData]:
    return own.read_shelf(folder / own.BIN, lang, same_ids=True).entries


def _row(entry: ClarificationData, say: Voice) -> Html:
    game = capital(voice_of(entry, say.lang).word(entry.before.variant))
    question = button(entry.question.said(say.lang), "entry", entry.id, kind="link")
    return tag("li", question, tag("small", game), button(say("form.correct"), "reopen", entry.id))


def _deleted_row(path: Path, entry: ClarificationData, say: Voice) -> Html:
    return tag("li", tag("span", entry.question.said(say.lang)), button(say("form.restore"), "restore", path.name))


def listing(folder: Path, words: str, say: Voice) -> Html:
    entries, problems = collection.read_own(folder, say.lang)
    found = collection.select(entries, words or None, None, None, say.lang)
    box = tag("input", type="text", data_do="filter", data_field=True, value=words, aria_label=say("form.find"))
    parts = [tag("div.bar", box, button(say("form.find"), "filter"))]
    parts += [alert(problem) for problem in problems[:_MOST_ROWS]]
    parts.append(tag("ul.entry-rows", [_row(entry, say) for entry in found[:_MOST_ROWS]]))
    if not found:
        parts.append(tag("p.where", say("form.none-found" if entries else "form.no-entries")))
    elif len(found) > _MOST_ROWS:
        parts.append(tag("p.where", say("form.more", n=len(found) - _MOST_ROWS)))
    if binned := deleted(folder, say.lang):
        rows = [_deleted_row(path, entry, say) for path, entry in binned.items()]
        parts += [tag("h3", say("form.bin")), tag("ul.entry-rows", rows)]
    return join(parts)
