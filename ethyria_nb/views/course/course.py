"""`Course`: the lessons, coached games and drills, on one map."""

from __future__ import annotations

from typing import Any

from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.study.lessons.progress import FILE
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.widget import Widget
from ethyria_nb.views.course.presenters.course import CoursePresenter


class Course(Widget):
    """A map of lessons, coached games and drills, which shows how far you are. Continue leads to the next.

    >>> import ethyria_nb as eth
    >>> eth.Course(progress=None)
    Course()

    - `folder` holds a teacher's lessons, and perhaps a `course.toml` that orders them. With None, it is our course.
    - `progress` is the file in which your attempts are kept. With None, they last only as long as the widget.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.
    """

    _presenter: CoursePresenter

    @locked
    def __init__(
        self,
        folder: FilePath | None = None,
        *,
        progress: FilePath | None = FILE,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        super().__init__(CoursePresenter(folder, progress=progress, lang=lang), keywords)

    def __repr__(self) -> str:
        folder = self._presenter.folder
        return "Course()" if folder is None else f"Course({str(folder.given)!r})"
