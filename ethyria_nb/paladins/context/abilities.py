"""What a player's Paladin and Townsfolk do for them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ethyria_nb.paladins.cards.schema import Paladin
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.rewards import FREE, Price, Reward, Terms
from ethyria_nb.paladins.model.vocabulary import Attribute, Trigger


class Ability(NamedTuple):
    """A reward that a card gives, and the rule by which it does."""

    card: str
    reward: Reward
    rule: str


class Abilities:
    def __init__(self, components: Components, rulings: Mapping[str, str]) -> None:
        self.components = components
        self.rulings = rulings

    def level(self, player: Player, attribute: Attribute, terms: Terms | None = None) -> int:
        """P-GEN-6: an attribute as a requirement sees it, with the Paladin's bonus and any boost."""
        level = player.level(attribute)
        if player.paladin_shown and player.paladin in self.components.paladins:
            level += self.components.paladins[player.paladin].bonus(attribute)
        if terms and terms.boost and terms.boost.kind == attribute:
            level += terms.boost.amount
        return level

    def active_paladin(self, player: Player, terms: Terms) -> Paladin | None:
        """P-ROUND-6: the Paladin whose ability applies."""
        if player.paladin_shown and terms.with_paladin:
            return self.components.paladins.get(player.paladin)
        return None

    def price(self, player: Player, terms: Terms, usual: Price) -> Price:
        """What this player pays in place of the usual price. It is never more."""
        if terms.free or not usual.amount:
            return FREE
        paladin = self.active_paladin(player, terms)
        if paladin and paladin.action == terms.action and paladin.discount:
            return usual._replace(amount=max(0, usual.amount - paladin.discount))
        return usual

    def after_action(self, player: Player, terms: Terms) -> list[Ability]:
        """P-WORK-8: the Paladin's reward for an action, and then those of the Townsfolk."""
        abilities = self.triggered(player, terms.action)
        paladin = self.active_paladin(player, terms)
        if paladin and paladin.action == terms.action and paladin.reward.options:
            return [Ability(paladin.id, paladin.reward, "P-ROUND-6"), *abilities]
        return abilities

    def triggered(self, player: Player, trigger: Trigger) -> list[Ability]:
        """P-REW-6, P-REC-5: the abilities of the hired Townsfolk that wait for this."""
        abilities = []
        for card in player.hired:
            townsfolk = self.components.townsfolk.get(card)
            if townsfolk and townsfolk.trigger == trigger:
                abilities.append(Ability(card, townsfolk.ability, "P-REW-6"))
        return abilities
