"""What stands in for the widget in a site's worker. widgets/site/worker.js is the other end."""

from __future__ import annotations

import json
import os
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path

from ethyria_nb.core.storage.files import files_under, is_folder, make_folder, read_bytes, write_file
from ethyria_nb.views.base.changes import ScreenJson, as_json
from ethyria_nb.views.base.presenters.action import Action
from ethyria_nb.views.site.presenters.site import AS_PUBLISHED, SitePresenter

PUBLISHED = Path("published")
"""In the archive: the author's files, laid out as in the folder of a `Home`."""
COURSES = Path("courses")
"""In the archive: it holds the author's folder of lessons, if there is one."""


def screen_of(presenter: SitePresenter) -> ScreenJson:
    screen = as_json(presenter.screen())
    screen["silence"] = dict.fromkeys(screen["silence"], str(presenter.voice()("site.thinking")))
    return screen


class Host:
    """`kit` is the unpacked archive, `folder` is the visitor's, and `post` takes a message for the page as JSON."""

    def __init__(self, kit: str, folder: str, lang: str, post: Callable[[str], object]) -> None:
        self._post = post
        _lay_out(Path(kit, PUBLISHED), Path(folder))
        self._presenter = SitePresenter(Path(folder), next(Path(kit, COURSES).glob("*"), None), lang)
        self._presenter.on_repaint.append(self._paint)
        self._presenter.on_download.append(self._download)

    def receive(self, message: str) -> None:
        self._presenter.handle(Action.read(json.loads(message)))

    def _paint(self) -> None:
        self._post(json.dumps({"screen": screen_of(self._presenter), "link": self._presenter.link()}))

    def _download(self, name: str, content: bytes) -> None:
        self._post(json.dumps({"download": {"name": name, "base64": b64encode(content).decode()}}))


def _lay_out(published: Path, folder: Path) -> None:
    """The visitor's folder starts as the author's. The browser's storage then adds what the visitor has changed."""
    make_folder(folder)
    for file in files_under(published) if is_folder(published) else ():
        copy = folder / file.relative_to(published)
        make_folder(copy.parent)
        write_file(copy, read_bytes(file))
        os.utime(copy, (AS_PUBLISHED, AS_PUBLISHED))
