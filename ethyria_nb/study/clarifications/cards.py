"""A clarification as HTML and as Markdown. Its texts are plain, and stay so in both."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from urllib.parse import quote

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Content, Html, join, tag
from ethyria_nb.core.engine.registry import book
from ethyria_nb.core.output import picture
from ethyria_nb.core.storage.house_rules import departures
from ethyria_nb.study.clarifications.clarification import ClarificationData

_PUNCTUATION = re.compile(r"[\\`*_{}\[\]<>()#+!|~&$=:@^]|^\s*-|(?<=\d)\.(?=\s|$)|(?<=www)\.", re.IGNORECASE)


def boards(case: ClarificationData, say: Voice) -> Iterator[tuple[str, Canvas]]:
    """The position before and after, each with its caption."""
    shown = [("before", case.before), ("after", case.after)] if case.play else [("position", case.before)]
    moves = ", ".join(case.after.log(case.viewer)["move"][case.before.step :]) if case.play else ""
    for name, game in shown:
        canvas, home = picture.draw(game._sight(case.viewer, lang=say.lang), playable=False), case.viewer or 1
        if case.show:
            picture.crop(canvas, filter(None, (marks.find_spot(canvas, s, home) for s in case.show + case.highlights)))
        marks.highlight(canvas, case.highlights, home)
        yield say(f"case.{name}", moves=moves), canvas


def _paragraphs(case: ClarificationData, say: Voice) -> Iterator[tuple[str, str]]:
    """The answer and the arguments, each with any words that lead into it."""
    yield from (("", part) for part in re.split(r"\n\s*\n", case.answer.said(say.lang)))
    if case.ruling:
        default = book(type(case.before._ply.origin.variant)).rulings[case.ruling].readings[0]
        for reading, text in case.cases.items():
            yield say("case.for-default" if reading == default else "case.for", reading=reading), text.said(say.lang)
    if own := departures(case.before._ply.origin.variant):
        yield "", say("case.house", readings=own)
    if case.weight:
        yield say("case.weight"), case.weight.said(say.lang)


def _claims(case: ClarificationData, say: Voice) -> Iterator[tuple[bool, str, str]]:
    for claim, finding in zip(case.claims, case.findings(say), strict=True):
        parts = claim.text.said(say.lang), f"{claim.statement(say)}.", finding.cause
        yield finding.holds, say("case.holds" if finding.holds else "case.fails"), " ".join(filter(None, parts))


def _about(case: ClarificationData, say: Voice) -> str:
    ruling = say("case.ruling", name=case.ruling) if case.ruling else ""
    parts = say(f"case.status.{case.status}"), say.word(case.before.variant), ", ".join(case.rules), ruling
    return " · ".join(filter(None, parts))


def _source(case: ClarificationData, say: Voice) -> tuple[str, str]:
    """Its words, and its address if that is one on the web."""
    said = {key: text.said(say.lang) for key, text in case.source.items() if text}
    url = said.pop("url") if said.get("url", "").lower().startswith(("https://", "http://")) else ""
    text = ", ".join(say("case.page", page=part) if key == "page" else part for key, part in said.items())
    return say("card.source", text=text) if text or url else "", url


def voice_of(case: ClarificationData, lang: str | None) -> Voice:
    return case.before._ply.origin.variant.voice(lang)


def card(case: ClarificationData, lang: str | None, prose: Callable[[str], Content] = str) -> Html:
    """`prose` may turn the rule ids in a text into buttons. The styles are inline, for a notebook with no kernel."""
    say = voice_of(case, lang)
    source, url = _source(case, say)
    figures = (
        tag("figure", tag("figcaption", caption), Html(picture.bundle(canvas)["text/html"]), style="margin:6px 0")
        for caption, canvas in boards(case, say)
    )
    claims = (
        tag("li", tag("strong", "✓ " if holds else "✗ ", verdict), " ", prose(text), data_holds=str(holds).lower())
        for holds, verdict, text in _claims(case, say)
    )
    link = tag("a", url, href=url, target="_blank", rel="noopener noreferrer") if url else None
    return tag(
        "article.case",
        tag("h2", case.question.said(say.lang)),
        tag("p", tag("small", prose(_about(case, say)))),
        (tag("p", tag("strong", lead, " ") if lead else None, prose(text)) for lead, text in _paragraphs(case, say)),
        tag("ul", claims),
        figures,
        tag("p", tag("small", source, " ", link)) if source else None,
        id=f"case-{case.id}",
        lang=say.lang,
    )


def escaped(text: str) -> str:
    """On one line, with no sign that Markdown would act on."""
    return _PUNCTUATION.sub(lambda match: f"{match[0][:-1]}\\{match[0][-1]}", " ".join(text.split()))


def markdown_card(case: ClarificationData, lang: str | None, keep: Callable[[Canvas], str]) -> str:
    """`keep` stores a picture, and gives its path."""
    say = voice_of(case, lang)
    source, url = _source(case, say)
    blocks = [
        f"## {escaped(case.question.said(say.lang))}",
        f"*{escaped(_about(case, say))}*",
        *(f"**{escaped(lead)}** " * bool(lead) + escaped(text) for lead, text in _paragraphs(case, say)),
        "\n".join(f"- **{escaped(verdict)}** {escaped(text)}" for _, verdict, text in _claims(case, say)),
        *(
            f"{escaped(caption)}\n\n![{escaped(caption)}]({quote(keep(canvas))})"
            for caption, canvas in boards(case, say)
        ),
        escaped(source) + (f" <{quote(url, safe=':/?#=&%@+,;~')}>" if url else ""),
    ]
    return "\n\n".join(filter(None, blocks))


def contents(cases: list[ClarificationData], lang: str) -> Html:
    return join(tag("ol", (tag("li", tag("a", c.question.said(lang), href=f"#case-{c.id}")) for c in cases)))
