"""What a table says of its house rules."""

from __future__ import annotations

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.adopting import Adoption
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame


def what_became_of_moves(adoption: Adoption, viewpoint: Viewpoint, say: Voice) -> str:
    """A move that was cut is told as the viewpoint saw it."""
    sentences = [say("settle.adopted")]
    if adoption.lost:
        sentences.append(say("settle.cut", kept=len(adoption.cursor.tree.nodes) - 1, cut=len(adoption.lost)))
    elif len(adoption.cursor.tree.nodes) > 1:
        sentences.append(say("settle.all-kept"))
    if adoption.parting is not None:
        story = VisibleGame(adoption.parting, viewpoint).told()
        sentences.append(say("settle.parting", step=adoption.parting.step, story=story))
    if notes := sum(bool(node.note) for node in adoption.lost):
        sentences.append(say("settle.notes-cut", n=notes))
    sentences.append(say("settle.original", button=say("ui.previous-game")))
    return " ".join(sentences)
