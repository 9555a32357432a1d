"""A site's only page. It holds the first screen, so that a visitor sees that while Python loads."""

from __future__ import annotations

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from ethyria_nb.core.base.words import LANGUAGES, Voice
from ethyria_nb.core.drawing.markup import Html, tag
from ethyria_nb.site.host import screen_of
from ethyria_nb.views.site.presenters.site import SitePresenter

TRY_LOCALLY = "python -m http.server 8000 --bind 127.0.0.1"
LOCAL_ADDRESS = "http://127.0.0.1:8000/"

# A page on disk may load no module, so this one line is in the page itself.
_FROM_DISK = 'document.getElementById("from-disk").hidden = location.protocol !== "file:";'
_POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'self' 'unsafe-inline'; img-src data:; "
    f"script-src 'self' 'sha256-{b64encode(sha256(_FROM_DISK.encode()).digest()).decode()}'"
)
_NOTICES = ("loading", "failed", "unsaved")
_ICON = (
    "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 18 18'>"
    "<path d='M9 1l8 8h-2v8h-4v-5h-4v5h-4v-8h-2z' fill='goldenrod'/></svg>"
)


def _before_python(lang: str) -> dict[str, object]:
    """What the page must be able to say by itself."""
    say = Voice((), lang)
    with TemporaryDirectory() as empty:
        screen = screen_of(SitePresenter(Path(empty), None, lang))
    return {"screen": screen, "title": say("home.title"), **{name: say(f"site.{name}") for name in _NOTICES}}


def page(kit: str, pyodide: str, lang: str | None) -> str:
    """`kit` and `pyodide` are the addresses of two folders. With no `lang`, the visitor's browser chooses."""
    voices = [Voice((), code) for code in LANGUAGES]
    say = Voice((), lang)
    settings = {"pyodide": pyodide, "lang": lang, "languages": {code: _before_python(code) for code in LANGUAGES}}
    data = json.dumps(settings, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", say("home.title")),
        tag("link", rel="icon", href=_ICON),
        tag("link", rel="stylesheet", href=f"{kit}/style.css"),
    ]
    from_disk = [
        tag("p", voice("site.from-disk", command=TRY_LOCALLY, address=LOCAL_ADDRESS), lang=voice.lang)
        for voice in voices
    ]
    main = [
        tag("h1.unseen", say("home.title")),
        tag("noscript", [tag("p", voice("ui.needs-script"), lang=voice.lang) for voice in voices]),
        tag("div", from_disk, id="from-disk", hidden=True),
        tag("p", tag("span"), tag("progress", aria_labelledby="notice"), id="notice", role="status", hidden=True),
        tag("div", id="site"),
    ]
    body = [
        tag("main", main),
        tag("script", Html(_FROM_DISK)),
        tag("script", Html(data), type="application/json", id="settings"),
        tag("script", type="module", src=f"{kit}/site/page.js"),
    ]
    return f"<!doctype html>\n{tag('html', tag('head', head), tag('body', body), lang=say.lang)}\n"
