"""The weights of Degodass's evaluation."""

from __future__ import annotations

from typing import NamedTuple


class Weights(NamedTuple):
    """Tuned by self-play. Those from `even` on add to the logarithm of the position's odds."""

    reveals: float = 0.52
    """The share of turns that are free for revealing."""
    aim: float = 0.568
    """How often a card that lies in a useful place is found there."""
    link: float = 0.669
    """How often a portal that could join two cards is spent on that."""
    half_link: float = 0.357
    """The share of that for a portal that does half of a Legend's work."""
    stray: float = 0.895
    """What is left of a Legend's risk for each useful card that shows, however far off."""
    lone: float = 0.334
    """The risk that a new elf and a new rival still make no Legend."""
    forest_fit: float = 0.038
    """The risk that a forest cannot be laid where it is needed."""
    tame: float = 0.262
    """The share of a tame dragon's safe moves that still count."""
    past_tamers: float = 0.874
    """The same for the moves beyond a square where a dragon would be tamed."""
    sideways: float = 1.141
    forest: float = 0.858
    """The safe moves that each forest still needed will cost."""
    blocked: float = 0.517
    """The same for each square of a dragon's path that the next forest cuts off."""
    harmless: float = 4.3
    """The safe moves added when no wild dragon's path ends at a forest."""
    reprieve: float = 0.211
    """The share of the turns beyond the safe moves that are played all the same."""
    even: float = 2.201
    unmet: float = -0.666
    unclaimed: float = -0.065
    spare_move: float = 0.054
    cramped: float = -0.422
    """For having no safe move to spare."""
    short: float = -0.201
    """For each safe move too few."""
    late_forest: float = -0.107
    forest_spot: float = 0.085
    rival_spot: float = 0.051
    """For each square on which one goblin or dwarf would complete a Legend."""
    rival: float = -0.074
    elf: float = -0.142
    elf_in_path: float = -0.049
    portal_by_elf: float = -0.067
    spot_by_elf: float = 0.033
    spot_by_elves: float = 0.06


IMPORTANCE = {
    "two-elves": 1.318, "human-elf": 1.743, "goblin-vs-elf": 2.059,
    "elf-vs-dwarf": 1.95, "three-forests": 0.885, "four-tribes": 1.08,
}  # fmt: skip
"""The weight of the logarithm of each Legend's chance."""

WEIGHTS = Weights()
