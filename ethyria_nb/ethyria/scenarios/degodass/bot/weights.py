"""The weights of Degodass's evaluation."""

from __future__ import annotations

from typing import Literal, NamedTuple


class Rates(NamedTuple):
    """What the Legends' chances and the dragons' safe moves are worked out from. Tuned by self-play."""

    reveals: float = 0.59
    """The share of turns that are free for revealing."""
    aim: float = 0.596
    """How often a card that lies in a useful place is found there."""
    link: float = 0.656
    """How often a portal that could join two cards is spent on that."""
    half_link: float = 0.42
    """The share of that for a portal that does half of a Legend's work."""
    stray: float = 0.908
    """What is left of a Legend's risk for each useful card that shows, however far off."""
    lone: float = 0.307
    """The risk that a new elf and a new rival still make no Legend."""
    forest_fit: float = 0.023
    """The risk that a forest cannot be laid where it is needed."""
    tame: float = 0.312
    """The share of a tame dragon's safe moves that still count."""
    past_tamers: float = 0.799
    """The same for the moves beyond a square where a dragon would be tamed."""
    sideways: float = 1.076
    forest: float = 0.759
    """The safe moves that each forest still needed will cost."""
    blocked: float = 0.505
    """The same for each square of a dragon's path that the next forest cuts off."""
    harmless: float = 5.03
    """The safe moves added when no wild dragon's path ends at a forest."""
    reprieve: float = 0.218
    """The share of the turns beyond the safe moves that are played all the same."""


RATES = Rates()

Term = Literal[
    "even", "turns", "horizon", "hurry", "unmet_pairs", "human_elf", "goblin_vs_elf", "elf_vs_dwarf", "three_forests",
    "four_tribes", "weakest", "spare", "cramped", "short", "quiet", "noisy", "ready", "threats", "tame", "descent",
    "spread", "forests_needed", "forests_to_come", "late_forest", "open_spots", "safe_spots", "forest_height",
    "forest_columns", "dragon_by_forest", "dragon_over_forest", "elves", "dwarves", "goblins", "portals",
    "elves_to_come", "dwarves_to_come", "goblins_to_come", "portals_to_come", "elf_in_path", "elf_next",
    "rival_in_path", "dragon_by_elf", "portal_by_elf", "dwarf_near", "goblin_near", "spots", "room", "shared_spots",
    "hidden_spots", "hidden_near", "dwarf_spots", "goblin_spots", "hidden_goblin_spots", "elf_spots", "double_spot",
]  # fmt: skip
"""What the evaluation sees in a position. value.py works each one out."""
Terms = dict[Term, float]

ALWAYS: Terms = {
    "turns": 2.569, "horizon": -0.876, "human_elf": 2.315, "goblin_vs_elf": 1.101, "elf_vs_dwarf": 0.787,
    "three_forests": 0.287, "four_tribes": 2.157, "weakest": 2.562, "cramped": -0.512, "short": -0.473,
    "ready": 0.063, "descent": -0.100, "noisy": 0.015, "quiet": 0.071, "dragon_by_elf": 0.097,
    "dragon_by_forest": -0.204, "dragon_over_forest": -0.010, "forests_needed": -0.590, "open_spots": 0.759,
    "safe_spots": 0.249, "late_forest": 0.173, "forests_to_come": -0.396, "elf_in_path": -0.102, "elf_next": 0.217,
    "portal_by_elf": -0.004, "hidden_spots": 0.044, "portals": 0.075, "goblins": 0.005, "rival_in_path": 0.109,
    "goblin_spots": 0.045, "elf_spots": 0.203, "double_spot": 0.062, "elves_to_come": 0.107,
    "goblins_to_come": -0.051, "portals_to_come": 0.026, "forest_height": -0.008, "forest_columns": 0.084,
    "room": 0.098, "hidden_goblin_spots": 0.096,
}  # fmt: skip
"""What each term adds to the logarithm of a position's odds.

They were fitted together to the outcomes of self-play. The terms overlap, so one sign says little by itself.
"""

WHILE_UNMET: dict[str, Terms] = {
    "two-elves": {
        "even": -3.466, "turns": -0.342, "horizon": 0.126, "goblin_vs_elf": -0.345, "elf_vs_dwarf": -0.334,
        "spare": -0.150, "cramped": -0.204, "tame": 0.099, "descent": -0.099, "spread": -0.302,
        "dragon_by_elf": 0.075, "dragon_by_forest": 0.039, "open_spots": -0.188, "elves": 0.669, "elf_next": 0.061,
        "portal_by_elf": -0.063, "spots": 0.400, "shared_spots": 0.137, "dwarf_near": 0.087, "goblin_near": 0.028,
        "elves_to_come": 0.721,
    },
    "human-elf": {
        "turns": 0.192, "horizon": -0.574, "three_forests": 0.321, "four_tribes": -0.706, "short": -0.096,
        "threats": -0.083, "descent": 0.196, "open_spots": 0.013, "late_forest": 0.046,
    },
    "goblin-vs-elf": {
        "even": -1.465, "turns": 0.143, "horizon": -0.092, "elf_vs_dwarf": 0.068, "weakest": -1.960, "short": -0.009,
        "dragon_over_forest": -0.021, "forests_needed": -0.092, "open_spots": -0.103, "elves": 0.111,
        "elf_next": -0.024, "hidden_near": 0.045, "dwarves": 0.046, "goblins": 0.408, "rival_in_path": -0.093,
        "dwarf_spots": 0.139, "elf_spots": -0.113, "elves_to_come": -0.024, "goblins_to_come": 0.291,
    },
    "elf-vs-dwarf": {
        "even": -2.571, "hurry": -0.325, "weakest": -0.704, "threats": -0.020, "tame": -0.059, "descent": 0.383,
        "spread": -0.199, "dragon_over_forest": -0.098, "open_spots": -0.150, "elves": 0.043, "spots": 0.232,
        "dwarves": 0.223, "rival_in_path": -0.082, "elves_to_come": 0.105, "dwarves_to_come": 0.192,
        "goblins_to_come": 0.004,
    },
    "three-forests": {
        "even": -1.718, "hurry": 0.131, "unmet_pairs": 0.110, "weakest": 0.645, "spare": 0.153, "ready": -0.068,
        "threats": -0.134, "tame": -0.265, "quiet": 0.002, "dragon_by_forest": 0.056, "dragon_over_forest": -0.048,
        "forests_to_come": 0.309, "elf_next": -0.179, "hidden_spots": -0.081, "shared_spots": -0.021,
    },
    "four-tribes": {
        "human_elf": -0.661, "goblin_vs_elf": 0.130, "elf_vs_dwarf": -0.178, "weakest": -0.191, "short": 0.247,
        "dragon_over_forest": -0.063, "open_spots": -0.206, "elf_next": -0.078, "spots": 0.244, "portals": -0.297,
        "portals_to_come": -0.186,
    },
}  # fmt: skip
"""What is added to those weights for each Legend that is neither claimed nor met."""
