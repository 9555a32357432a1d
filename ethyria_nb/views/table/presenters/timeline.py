"""What a timeline shows, and what its controls do."""

from __future__ import annotations

from numbers import Real

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.engine.visibility import shown_move
from ethyria_nb.core.output.frame_parts import KEYS
from ethyria_nb.core.output.outline import outline
from ethyria_nb.core.output.replay_page import step_buttons
from ethyria_nb.views.base.presenters.action import Action, Handlers, read_number
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.base.presenters.parts import banner, text_area
from ethyria_nb.views.table.presenters.linked import LinkedPresenter, model_of

_LISTED_MOVES = 70
"""Only so many moves around the cursor are sent, so that a large tree costs no more than a small one."""
_SHORTEST_INTERVAL = 0.05
_LONGEST_INTERVAL = 3600


class TimelinePresenter(LinkedPresenter):
    """`source` is a game, or a linked presenter such as a table's."""

    def __init__(
        self,
        source: object,
        *,
        interval: float = 1.0,
        viewer: int | None = None,
        reveal: bool | None = None,
        lang: str | None = None,
    ) -> None:
        self.playing = False
        super().__init__(model_of(source, lang), viewer, reveal, lang)
        self.interval = self.check_interval(interval)

    # Settings

    def check_interval(self, seconds: object) -> float:
        with self.speaking():
            if isinstance(seconds, Real) and seconds <= _LONGEST_INTERVAL and not seconds < _SHORTEST_INTERVAL:
                return float(seconds)
            raise error("interval", value=quoted(seconds))

    def set_interval(self, seconds: float) -> None:
        if seconds != self.interval:
            self.interval = seconds
            self.refresh()
            self.publish(interval=self.interval)

    def set_playing(self, playing: bool) -> None:
        if playing != self.playing:
            self.playing = playing
            self.refresh()
            self.publish(playing=self.playing)

    # What it shows

    def still(self) -> MimeBundle:
        viewpoint = self.viewpoint()
        after_start = self.cursor.ply.line()[1:]
        moves = [f"{ply.step}. {shown_move(ply, viewpoint)}" for ply in after_start[-_LISTED_MOVES:]]
        return {"text/html": tag("p", " ".join(moves) or self.voice()("ui.start"))}

    def page(self, say: Voice) -> Page:
        progress = say("ui.step-of", step=self.cursor.step, last=self.last_step)
        regions = {
            "bar": self._bar(say, progress),
            "slider": self._slider(say, progress),
            "alert": banner(self.message),
            "outline": outline(self.cursor.tree, self.cursor.node.id, self.live_viewpoint(), say, _LISTED_MOVES),
            "editing": self._editing_buttons(say),
            "note": self._note_box(say),
        }
        data = self.model.page_data()
        data["keys"] = KEYS
        data["tick"] = round(self.interval * 1000) if self.playing else 0
        return Page(regions, data, f"{progress}. {self.visible().told()}")

    def _bar(self, say: Voice, progress: str) -> Html:
        label = say("ui.pause") if self.playing else say("ui.autoplay")
        return tag(
            "div.bar",
            step_buttons(say),
            button(label, "autoplay", disabled=self.last_step == 0),
            tag("p.where", progress, " · ", say("ui.node", node=self.cursor.node.id)),
        )

    def _slider(self, say: Voice, progress: str) -> Html:
        return tag(
            "input.slider",
            data_do="slide",
            aria_label=say("ui.step"),
            type="range",
            min=0,
            max=self.last_step,
            value=self.cursor.step,
            aria_valuetext=progress,
        )

    def _editing_buttons(self, say: Voice) -> Html:
        return tag(
            "div.bar",
            button(say("ui.promote"), "promote", disabled=self.cursor.on_main_line),
            button(say("ui.delete"), "delete", disabled=self.cursor.step == 0),
            button(say("ui.restore"), "restore", disabled=not self.model.can_restore),
        )

    def _note_box(self, say: Voice) -> Html:
        box = text_area(
            self.cursor.node.note,
            rows=2,
            data_do="note",
            data_for=self.model.at,
            aria_label=say("ui.note"),
            placeholder=say("ui.note-hint"),
        )
        return tag("div.padded", box)

    # Actions

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            "slide": lambda action: self._step_to(action.number),
            "autoplay": self._toggle_autoplay,
            "tick": self._tick,
            "note": self._keep_note,
            "promote": self._promote,
            "delete": self._delete,
            "restore": self._restore,
        }

    def _is_at_end(self) -> bool:
        return self.cursor.step == self.last_step

    def _toggle_autoplay(self, _: Action) -> None:
        if not self.playing and self._is_at_end():
            self._step_to(0)
        self.set_playing(not self.playing)

    def _tick(self, action: Action) -> None:
        # Each view of a widget has a clock, and only the first tick at a position counts.
        if self.playing and action.at == self.model.at:
            self._step_to(self.cursor.step + 1)
            self.set_playing(not self._is_at_end())

    def _keep_note(self, action: Action) -> None:
        """The note is for the node that was shown while it was typed, wherever the cursor is now."""
        self._require_same_tree(action)
        _, _, node = action.at.partition(":")
        self.model.note(read_number(node), action.value)

    def _promote(self, action: Action) -> None:
        self._require_same_position(action)
        self.model.promote(None)

    def _delete(self, action: Action) -> None:
        self._require_same_position(action)
        self.model.delete(None)

    def _restore(self, action: Action) -> None:
        self._require_same_position(action)
        self.model.restore()
