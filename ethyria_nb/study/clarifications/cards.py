"""A clarification as HTML and as Markdown. Its texts are plain, and stay so in both."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import quote

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Content, Html, join, tag
from ethyria_nb.core.engine.registry import book
from ethyria_nb.core.game import Game, variant_of
from ethyria_nb.core.output import picture
from ethyria_nb.core.output.house_rules import house_rules_in_words
from ethyria_nb.study.clarifications.claims import Claim, Finding, reading_words
from ethyria_nb.study.clarifications.clarification import ClarificationData
from ethyria_nb.study.conditions.sentences import play_words

_PUNCTUATION = re.compile(
    r"[\\`*_{}\[\]<>#+!|~&$=@^]|^\s*[-:]|:(?=\S)|^\d+\)|(?<=\d)\.(?=\s|$)|(?<=www)\.", re.IGNORECASE
)
"""Brackets and a colon that ends a word are left alone where they do nothing, since a forum may show the backslash."""


class _Paragraph(NamedTuple):
    text: str
    lead: str = ""
    """The words in bold that lead into it."""


def _board(clarification: ClarificationData, game: Game, say: Voice) -> Canvas:
    canvas = picture.draw(game._visible(clarification.viewer, lang=say.lang), playable=False)
    home = clarification.viewer or 1
    if clarification.show:
        spots = [marks.find_spot(canvas, name, home) for name in clarification.show + clarification.highlights]
        picture.crop(canvas, filter(None, spots))
    marks.highlight(canvas, clarification.highlights, home)
    return canvas


def _moves(clarification: ClarificationData, say: Voice) -> str:
    return play_words(clarification.before, clarification.after, clarification.viewer, say)


def boards(clarification: ClarificationData, say: Voice) -> Iterator[tuple[str, Canvas]]:
    """The position before and after, each with its caption."""
    if not clarification.has_position:
        return
    if not clarification.play:
        yield say("case.position"), _board(clarification, clarification.before, say)
        return
    moves = _moves(clarification, say)
    yield say("case.before"), _board(clarification, clarification.before, say)
    yield say("case.after", moves=moves), _board(clarification, clarification.after, say)


def _split(text: str, lead: str) -> Iterator[_Paragraph]:
    first, *others = re.split(r"\n\s*\n", text)
    yield _Paragraph(first, lead)
    yield from map(_Paragraph, others)


def _paragraphs(clarification: ClarificationData, say: Voice) -> Iterator[_Paragraph]:
    """The sides of a dispute, the answer, and then the arguments."""
    variant = variant_of(clarification.before)
    for number, side in enumerate(clarification.sides, 1):
        lead = say("case.side", who=side.who) if side.who else say("case.nameless-side", n=number)
        yield from _split(side.answer.said(say.lang), lead)
    yield from _split(clarification.answer.said(say.lang), say("case.decided") if clarification.sides else "")
    for reading, argument in clarification.cases.items():
        is_default = reading == book(type(variant)).rulings[clarification.ruling].default
        meaning = reading_words(clarification.ruling, reading, say)
        yield from _split(
            argument.said(say.lang), say("case.for-default" if is_default else "case.for", reading=meaning)
        )
    if house_rules := house_rules_in_words(variant, say):
        yield _Paragraph("\n".join(house_rules), say("case.house"))
    if clarification.weight:
        yield _Paragraph(clarification.weight.said(say.lang), say("case.weight"))


def _checked(clarification: ClarificationData, say: Voice) -> list[tuple[Claim, Finding]]:
    if not clarification.is_checked:
        return []
    return list(zip(clarification.claims, clarification.findings(say), strict=True))


def _verdict(finding: Finding, say: Voice) -> str:
    return say("case.holds" if finding.holds else "case.fails")


def _claim_text(claim: Claim, finding: Finding, say: Voice) -> str:
    return " ".join(filter(None, [claim.text.said(say.lang), f"{claim.statement(say)}.", finding.cause]))


def _lines(text: str, prose: Callable[[str], Content]) -> Html:
    first, *others = text.split("\n")
    return join(prose(first), [(tag("br"), prose(line)) for line in others])


def claim_item(claim: Claim, finding: Finding, say: Voice, prose: Callable[[str], Content], *more: Content) -> Html:
    verdict = tag("strong", "✓ " if finding.holds else "✗ ", _verdict(finding, say))
    text = _lines(_claim_text(claim, finding, say), prose)
    return tag("li", verdict, " ", text, [(" ", item) for item in more], data_holds=str(finding.holds).lower())


def status_words(clarification: ClarificationData, say: Voice) -> str:
    """On whose word the answer stands."""
    return say(f"case.status.{clarification.shown_status}")


def _about(clarification: ClarificationData, say: Voice) -> str:
    parts = [status_words(clarification, say), say.word(clarification.before.variant)]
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
        tag("h2", _lines(clarification.question.said(say.lang), str)),
        tag("p", tag("small", prose(_about(clarification, say)))),
    ]
    for paragraph in _paragraphs(clarification, say):
        lead = tag("strong", paragraph.lead, " ") if paragraph.lead else None
        parts.append(tag("p", lead, _lines(paragraph.text, prose)))
    if checked := _checked(clarification, say):
        parts.append(tag("p", tag("small", say("case.only-claims"))))
        parts.append(tag("ul", [claim_item(claim, finding, say, prose) for claim, finding in checked]))
    else:
        parts.append(tag("p.unchecked", tag("em", say("case.unchecked"))))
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


def _escaped_lines(text: str) -> str:
    """Two spaces end a line in every dialect of Markdown."""
    return "  \n".join(escaped(line) for line in text.split("\n"))


def markdown_card(clarification: ClarificationData, lang: str | None, keep: Callable[[Canvas], str] | None) -> str:
    """`keep` stores a picture, and gives its path. With None, there is only text."""
    say = voice_of(clarification, lang)
    blocks = [f"## {escaped(clarification.question.said(say.lang))}", f"*{escaped(_about(clarification, say))}*"]
    for paragraph in _paragraphs(clarification, say):
        lead = f"**{escaped(paragraph.lead)}** " if paragraph.lead else ""
        blocks.append(lead + _escaped_lines(paragraph.text))
    if keep is None and clarification.play:
        blocks.append(escaped(say("case.played", moves=_moves(clarification, say))))
    items = [
        f"- **{escaped(_verdict(finding, say))}** {escaped(_claim_text(claim, finding, say))}"
        for claim, finding in _checked(clarification, say)
    ]
    blocks += [escaped(say("case.only-claims" if items else "case.unchecked")), "\n".join(items)]
    if keep is not None:
        for caption, canvas in boards(clarification, say):
            blocks += [escaped(caption), f"![{escaped(caption)}]({quote(keep(canvas))})"]
    source, url = _source(clarification, say)
    link = f" <{quote(url, safe=':/?#=&%@+,;~')}>" if url else ""
    blocks.append(escaped(source) + link)
    return "\n\n".join(filter(None, blocks))


def contents(clarifications: list[ClarificationData], lang: str) -> Html:
    links = [tag("a", each.question.said(lang), href=f"#case-{each.id}") for each in clarifications]
    return tag("ol", [tag("li", link) for link in links])
