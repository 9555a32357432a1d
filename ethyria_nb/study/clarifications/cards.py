"""A clarification as HTML and as Markdown. Its texts are plain, and stay so in both."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import quote

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Content, Html, tag
from ethyria_nb.core.engine.registry import book
from ethyria_nb.core.engine.visibility import shown_move, viewpoint_for
from ethyria_nb.core.game import Game, ply_of, variant_of
from ethyria_nb.core.output import picture
from ethyria_nb.core.storage.house_rules import departures
from ethyria_nb.study.clarifications.clarification import ClarificationData

_PUNCTUATION = re.compile(r"[\\`*_{}\[\]<>()#+!|~&$=:@^]|^\s*-|(?<=\d)\.(?=\s|$)|(?<=www)\.", re.IGNORECASE)


class _Paragraph(NamedTuple):
    text: str
    lead: str = ""
    """The words in bold that lead into it."""


class _CheckedClaim(NamedTuple):
    holds: bool
    verdict: str
    text: str


def _board(clarification: ClarificationData, game: Game, say: Voice) -> Canvas:
    canvas = picture.draw(game._visible(clarification.viewer, lang=say.lang), playable=False)
    home = clarification.viewer or 1
    if clarification.show:
        spots = [marks.find_spot(canvas, name, home) for name in clarification.show + clarification.highlights]
        picture.crop(canvas, filter(None, spots))
    marks.highlight(canvas, clarification.highlights, home)
    return canvas


def boards(clarification: ClarificationData, say: Voice) -> Iterator[tuple[str, Canvas]]:
    """The position before and after, each with its caption."""
    if not clarification.play:
        yield say("case.position"), _board(clarification, clarification.before, say)
        return
    last = ply_of(clarification.after)
    viewpoint = viewpoint_for(last, clarification.viewer)
    moves = ", ".join(str(shown_move(ply, viewpoint)) for ply in last.line()[clarification.before.step + 1 :])
    yield say("case.before"), _board(clarification, clarification.before, say)
    yield say("case.after", moves=moves), _board(clarification, clarification.after, say)


def _paragraphs(clarification: ClarificationData, say: Voice) -> Iterator[_Paragraph]:
    """The answer, and then the arguments."""
    variant = variant_of(clarification.before)
    for text in re.split(r"\n\s*\n", clarification.answer.said(say.lang)):
        yield _Paragraph(text)
    for reading, argument in clarification.cases.items():
        if reading == book(type(variant)).rulings[clarification.ruling].default:
            lead = say("case.for-default", reading=reading)
        else:
            lead = say("case.for", reading=reading)
        yield _Paragraph(argument.said(say.lang), lead)
    if own_readings := departures(variant):
        yield _Paragraph(say("case.house", readings=own_readings))
    if clarification.weight:
        yield _Paragraph(clarification.weight.said(say.lang), say("case.weight"))


def _claims(clarification: ClarificationData, say: Voice) -> Iterator[_CheckedClaim]:
    for claim, finding in zip(clarification.claims, clarification.findings(say), strict=True):
        verdict = say("case.holds" if finding.holds else "case.fails")
        parts = [claim.text.said(say.lang), f"{claim.statement(say)}.", finding.cause]
        yield _CheckedClaim(finding.holds, verdict, " ".join(filter(None, parts)))


def _about(clarification: ClarificationData, say: Voice) -> str:
    parts = [say(f"case.status.{clarification.status}"), say.word(clarification.before.variant)]
    if clarification.rules:
        parts.append(", ".join(clarification.rules))
    if clarification.ruling:
        parts.append(say("case.ruling", name=clarification.ruling))
    return " · ".join(parts)


def _source(clarification: ClarificationData, say: Voice) -> tuple[str, str]:
    """Its words, and its address if that is one on the web."""
    parts = {key: text.said(say.lang) for key, text in clarification.source.items() if text}
    if not parts:
        return "", ""
    url = ""
    if parts.get("url", "").lower().startswith(("https://", "http://")):
        url = parts.pop("url")
    if "page" in parts:
        parts["page"] = say("case.page", page=parts["page"])
    return say("card.source", text=", ".join(parts.values())), url


def voice_of(clarification: ClarificationData, lang: str | None) -> Voice:
    return variant_of(clarification.before).voice(lang)


def card(clarification: ClarificationData, lang: str | None, prose: Callable[[str], Content] = str) -> Html:
    """`prose` may turn the rule ids in a text into buttons. The styles are inline, for a notebook with no kernel."""
    say = voice_of(clarification, lang)
    parts = [
        tag("h2", clarification.question.said(say.lang)),
        tag("p", tag("small", prose(_about(clarification, say)))),
    ]
    for paragraph in _paragraphs(clarification, say):
        lead = tag("strong", paragraph.lead, " ") if paragraph.lead else None
        parts.append(tag("p", lead, prose(paragraph.text)))
    items = []
    for claim in _claims(clarification, say):
        verdict = tag("strong", "✓ " if claim.holds else "✗ ", claim.verdict)
        items.append(tag("li", verdict, " ", prose(claim.text), data_holds=str(claim.holds).lower()))
    parts.append(tag("ul", items))
    for caption, canvas in boards(clarification, say):
        board = Html(picture.bundle(canvas)["text/html"])
        parts.append(tag("figure", tag("figcaption", caption), board, style="margin:6px 0"))
    source, url = _source(clarification, say)
    if source:
        link = tag("a", url, href=url, target="_blank", rel="noopener noreferrer") if url else None
        parts.append(tag("p", tag("small", source, " ", link)))
    return tag("article.case", parts, id=f"case-{clarification.id}", lang=say.lang)


def escaped(text: str) -> str:
    """On one line, with no sign that Markdown would act on."""
    return _PUNCTUATION.sub(lambda match: f"{match[0][:-1]}\\{match[0][-1]}", " ".join(text.split()))


def markdown_card(clarification: ClarificationData, lang: str | None, keep: Callable[[Canvas], str]) -> str:
    """`keep` stores a picture, and gives its path."""
    say = voice_of(clarification, lang)
    blocks = [f"## {escaped(clarification.question.said(say.lang))}", f"*{escaped(_about(clarification, say))}*"]
    for paragraph in _paragraphs(clarification, say):
        lead = f"**{escaped(paragraph.lead)}** " if paragraph.lead else ""
        blocks.append(lead + escaped(paragraph.text))
    items = [f"- **{escaped(claim.verdict)}** {escaped(claim.text)}" for claim in _claims(clarification, say)]
    blocks.append("\n".join(items))
    for caption, canvas in boards(clarification, say):
        blocks += [escaped(caption), f"![{escaped(caption)}]({quote(keep(canvas))})"]
    source, url = _source(clarification, say)
    link = f" <{quote(url, safe=':/?#=&%@+,;~')}>" if url else ""
    blocks.append(escaped(source) + link)
    return "\n\n".join(filter(None, blocks))


def contents(clarifications: list[ClarificationData], lang: str) -> Html:
    links = [tag("a", each.question.said(lang), href=f"#case-{each.id}") for each in clarifications]
    return tag("ol", [tag("li", link) for link in links])
