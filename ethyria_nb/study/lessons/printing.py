"""Pages to print: a lesson, and a variant's rules in brief. They fetch nothing."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator
from fnmatch import fnmatchcase
from hashlib import sha256

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import speaking
from ethyria_nb.core.base.words import Voice, capital, read_toml
from ethyria_nb.core.drawing.markup import Content, Html, join, tag
from ethyria_nb.core.engine.registry import VariantClass, book, find_variant
from ethyria_nb.core.game import Game
from ethyria_nb.core.output import picture
from ethyria_nb.core.output.prose import markdown
from ethyria_nb.core.output.reference import rule_of
from ethyria_nb.core.storage.entries import read_wording
from ethyria_nb.core.storage.exports import LESSON_PAGE, SUMMARY_PAGE, Export
from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.study.lessons.course import FOLDER
from ethyria_nb.study.lessons.step_attempt import StepAttempt
from ethyria_nb.study.lessons.steps import Script

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_STYLE = """
@page { size: A4; margin: 10mm }
:root { color-scheme: light }
body { max-width: 880px; margin: 0 auto; padding: 0 8px; font: 14px/1.4 Helvetica, Arial, sans-serif }
section { break-inside: avoid }
img { display: block; max-height: 200mm; margin: 6px 0 }
.eth-answers { break-before: page }
.eth-task { font-weight: 700 }
.eth-summary { columns: 2 18em }
.eth-summary h2 { margin: 0.6em 0 0.2em; font-size: 1.15em; break-after: avoid }
.eth-summary p { margin: 0 0 0.35em }
.eth-summary small { color: #555; white-space: nowrap }
@media print {
  h1 { margin: 0 0 2mm; font-size: 16pt }
  .eth-summary { columns: 2; font-size: 9.5pt; line-height: 1.25 }
  .eth-summary.eth-dense { columns: 3; font-size: 6.6pt; line-height: 1.1 }
}
"""
_DENSE = 6500
"""More letters than this need smaller print to fit one sheet."""


def page(title: str, body: Content, lang: str, style: str = "", script: str = "") -> str:
    """`script` is the only one that the page may run."""
    policy = _POLICY
    if script:
        policy += f"; script-src 'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"
        body = [body, tag("script", Html(script), type="module")]
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", Html(_STYLE + style)),
    ]
    # The body goes in last: it can be tens of megabytes, and each tag around it would copy it.
    shell = tag("html", tag("head", head), tag("body", tag("main", tag("h1", title))), lang=lang)
    before, end, after = shell.rpartition("</main>")
    return f"<!doctype html>\n{before}{join(body)}{end}{after}\n"


def step_sheet(script: Script, index: int, say: Voice) -> Html:
    """A step with its picture, to read with no kernel."""
    step = script.steps[index]
    return tag(
        "section",
        tag("h3", say("ui.step-of", step=index + 1, last=len(script.steps))),
        markdown(step.text.said(say.lang), live=False),
        tag("div.task", markdown(step.task.said(say.lang), live=False)),
        Html(picture.bundle(StepAttempt.at(step).draw(say.lang))["text/html"]),
    )


def step_answer(script: Script, index: int, say: Voice) -> Html:
    """The solution, and what each of its moves does."""
    step = script.steps[index]
    plies = step.evidence(step.solved()).plies
    stories = [Game(ply)._visible(step.viewer, lang=say.lang).told(cite=True) for ply in plies]
    solution = tag("strong", StepAttempt.at(step).solution_text(say))
    return join(
        tag("p", solution, [f" {story}." for story in stories if story]),
        markdown(step.done.said(say.lang), live=False),
    )


def lesson_page(script: Script, say: Voice) -> str:
    """The answers come last, on a page of their own."""
    indexes = range(len(script.steps))
    answers = tag("ol", (tag("li", step_answer(script, index, say)) for index in indexes))
    body = [
        markdown(script.about.said(say.lang), live=False),
        (step_sheet(script, index, say) for index in indexes),
        tag("div.answers", tag("h2", say("lesson.answers")), answers),
    ]
    return page(script.title.said(say.lang), body, say.lang)


class Sheet:
    """Some HTML that shows in a notebook, and that `to_html(path)` writes as a page to print."""

    def __init__(self, kind: Export, title: str, body: Html, lang: str) -> None:
        self._kind = kind
        self._title = title
        self._body = body
        self._lang = lang

    def to_html(self, path: FilePath) -> None:
        """Write it as a page to print."""
        with speaking((), self._lang):
            self._kind.write(path, page(self._title, self._body, self._lang))

    def _repr_html_(self) -> str:
        return str(tag("div", tag("h2", self._title), self._body, lang=self._lang))

    def __repr__(self) -> str:
        return f"<{self._title}>"


def lesson_sheet(script: Script, say: Voice) -> Sheet:
    """Each answer is folded away under its step."""
    fold = tag("summary", say("lesson.show-answer"))
    parts = []
    for index in range(len(script.steps)):
        parts.append(step_sheet(script, index, say))
        parts.append(tag("details", fold, step_answer(script, index, say)))
    return Sheet(LESSON_PAGE, script.title.said(say.lang), tag("div", parts), say.lang)


def _sections(variant: VariantClass, lang: str) -> Iterator[tuple[str, list[str]]]:
    """The course picks the rules that a player needs at the table. A game that it does not know gets them all."""
    ids = list(book(variant).sources)
    chosen = read_toml(FOLDER / "summaries.toml").get(variant.name, [{"rules": "*"}])
    for section in chosen:
        names = [name for pattern in section["rules"].split() for name in ids if fnmatchcase(name, pattern)]
        yield read_wording("title", section.get("title")).said(lang), names


def rules_summary(variant: str, *, lang: str | None = None) -> Sheet:
    """A variant's rules on one page. It shows in a notebook, and `to_html(path)` writes it for printing.

    >>> rules_summary("dezanno").to_html("dezanno.html")
    """
    lang = language(lang)
    with speaking((), lang):
        found = find_variant(variant)
    say = Voice(found.texts, lang)
    parts = []
    letters = 0
    for title, names in _sections(found, say.lang):
        if title:
            parts.append(tag("h2", title))
        for name in names:
            rule = rule_of(found, name, say.lang)
            letters += len(rule.title + rule.text + rule.id)
            heading = tag("strong", f"{rule.title}. ") if rule.title else None
            parts.append(tag("p", heading, rule.text, " ", tag("small", rule.id)))
    body = tag("div.summary.dense" if letters > _DENSE else "div.summary", parts)
    return Sheet(SUMMARY_PAGE, say("lesson.summary", variant=capital(say.word(found.name))), body, say.lang)
