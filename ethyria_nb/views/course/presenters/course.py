"""A course in a widget of its own."""

from __future__ import annotations

from pathlib import Path

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, tag
from ethyria_nb.core.storage.files import FilePath, FixedPath
from ethyria_nb.study.courses.syllabus import our_syllabus, read_syllabus
from ethyria_nb.study.lessons.progress import FILE
from ethyria_nb.views.base.presenters.action import Handlers
from ethyria_nb.views.base.presenters.host import HostPresenter
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.course.presenters.course_map import contents
from ethyria_nb.views.course.presenters.guide import Guide


class CoursePresenter(HostPresenter):
    def __init__(self, folder: FilePath | None, *, progress: FilePath | None = FILE, lang: str | None = None) -> None:
        super().__init__(lang)
        with self.speaking():
            self.folder = None if folder is None else FixedPath(folder)
            teachers = None if self.folder is None else Path(self.folder.real)
            syllabus = our_syllabus() if teachers is None else read_syllabus(teachers, self.lang)
            self.guide = Guide(self, None if progress is None else FixedPath(progress))
            self.guide.show_only(syllabus, teachers)

    def _viewpoint_changed(self) -> None:
        if self.guest is not None:
            self.guest.set_lang(self.lang)
        super()._viewpoint_changed()

    def close(self) -> None:
        self.guide.close()

    def still(self) -> MimeBundle:
        say = self.voice()
        how = tag("p", tag("b", say("home.how-to-start")))
        return {"text/html": tag("div", how, contents(self.guide.syllabus, say))}

    def page(self, say: Voice) -> Page:
        page = super().page(say)
        return Page(page.regions, {**page.data, "home": "course" if self.guest is None else "guest"}, page.announce)

    def own_page(self, say: Voice) -> Page:
        regions = {"map": self.guide.map(say, stands_alone=True)}
        return Page(regions, {"at": "", "keys": "", "tick": 0}, say("course.title"))

    def own_handlers(self) -> Handlers:
        return self.guide.handlers()

    def back_button(self, say: Voice) -> Html:
        return self.guide.back_button(say)

    def go_back(self) -> None:
        self.guide.go_back()
