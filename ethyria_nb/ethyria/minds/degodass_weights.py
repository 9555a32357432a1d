"""The weights of Degodass's evaluation."""

from __future__ import annotations

from typing import NamedTuple


class Rates(NamedTuple):
    """What the Legends' chances and the dragons' safe moves are worked out from. Tuned by self-play."""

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


RATES = Rates()

ALWAYS = {
    "turns": 1.300, "horizon": -0.554, "human_elf": 0.848, "goblin_vs_elf": 0.664, "elf_vs_dwarf": 0.553,
    "three_forests": 0.365, "four_tribes": 1.561, "weakest": 2.592, "cramped": -0.254, "short": -0.370,
    "ready": 0.082, "descent": -0.242, "noisy": -0.047, "quiet": 0.080, "dragon_by_elf": 0.098,
    "dragon_by_forest": -0.133, "dragon_over_forest": 0.070, "forests_needed": -0.687, "open_spots": 0.727,
    "safe_spots": 0.236, "late_forest": 0.265, "forests_to_come": -0.170, "elf_in_path": -0.067, "elf_next": 0.168,
    "portal_by_elf": -0.071, "hidden_spots": 0.063, "portals": 0.080, "goblins": 0.045, "rival_in_path": 0.072,
    "goblin_spots": 0.091, "elf_spots": 0.233, "double_spot": 0.075, "elves_to_come": 0.160, "goblins_to_come": 0.018,
    "portals_to_come": 0.061, "forest_height": -0.015, "forest_columns": 0.080, "room": 0.105,
    "hidden_goblin_spots": 0.102,
}  # fmt: skip
"""What each of `degodass_value.terms` adds to the logarithm of a position's odds.

They were fitted together to the outcomes of self-play. The terms overlap, so one sign says little by itself.
"""

WHILE_UNMET = {
    "two-elves": {
        "even": -2.600, "turns": -0.416, "horizon": 0.585, "goblin_vs_elf": -0.329, "elf_vs_dwarf": -0.407,
        "spare": -0.157, "cramped": -0.460, "tame": 0.051, "descent": -0.053, "spread": -0.223,
        "dragon_by_elf": 0.106, "dragon_by_forest": 0.046, "open_spots": -0.192, "elves": 0.303, "elf_next": 0.074,
        "portal_by_elf": -0.090, "spots": 0.339, "shared_spots": 0.101, "dwarf_near": 0.048, "goblin_near": 0.036,
        "elves_to_come": 0.426,
    },
    "human-elf": {
        "turns": -0.184, "horizon": 0.154, "three_forests": 0.086, "four_tribes": 0.119, "short": 0.077,
        "threats": -0.126, "descent": -0.146, "open_spots": -0.062, "late_forest": -0.110,
    },
    "goblin-vs-elf": {
        "even": -2.723, "turns": -0.309, "horizon": 0.568, "elf_vs_dwarf": -0.202, "weakest": -1.093, "short": 0.068,
        "dragon_over_forest": -0.047, "forests_needed": 0.023, "open_spots": -0.117, "elves": 0.143,
        "elf_next": -0.037, "hidden_near": 0.064, "dwarves": 0.068, "goblins": 0.271, "rival_in_path": -0.047,
        "dwarf_spots": 0.129, "elf_spots": -0.155, "elves_to_come": 0.142, "goblins_to_come": 0.282,
    },
    "elf-vs-dwarf": {
        "even": -1.514, "hurry": -0.488, "weakest": -0.627, "threats": -0.033, "tame": -0.036, "descent": -0.083,
        "spread": 0.027, "dragon_over_forest": -0.100, "open_spots": -0.171, "elves": 0.108, "spots": 0.180,
        "dwarves": 0.177, "rival_in_path": -0.083, "elves_to_come": 0.078, "dwarves_to_come": 0.183,
        "goblins_to_come": -0.031,
    },
    "three-forests": {
        "even": -0.669, "hurry": -0.382, "unmet_pairs": 0.117, "weakest": 0.159, "spare": 0.124, "ready": -0.124,
        "threats": -0.272, "tame": -0.183, "quiet": -0.035, "dragon_by_forest": 0.083, "dragon_over_forest": -0.058,
        "forests_to_come": 0.211, "elf_next": -0.064, "hidden_spots": -0.067, "shared_spots": -0.026,
    },
    "four-tribes": {
        "human_elf": -0.469, "goblin_vs_elf": -0.331, "elf_vs_dwarf": -0.153, "weakest": -0.292, "short": 0.087,
        "dragon_over_forest": -0.065, "open_spots": -0.125, "elf_next": -0.083, "spots": 0.180, "portals": -0.097,
        "portals_to_come": -0.103,
    },
}  # fmt: skip
"""What is added to those weights for each Legend that is neither claimed nor met."""
