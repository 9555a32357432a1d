"""What the expansion's Paladins, Townsfolk and Allies do for a player."""

from __future__ import annotations

from ethyria_nb.paladins.context.abilities import Abilities, Ability
from ethyria_nb.paladins.crowns.context.components import CrownsComponents
from ethyria_nb.paladins.crowns.model.state import crowns_player
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.rewards import BORROWINGS, Price, Terms
from ethyria_nb.paladins.model.vocabulary import Trigger, as_word

_TRIGGER_RULES: dict[Trigger, str] = {"enlist": "COC-CARD-1", "muster": "COC-CARD-1", "pass": "COC-END-2"}


class CrownsAbilities(Abilities):
    components: CrownsComponents

    def price(self, player: Player, terms: Terms, usual: Price) -> Price:
        """COC-PAL-3, COC-OWN-7: a Paladin may allow a Debt in place of a price."""
        price = super().price(player, terms, usual)
        if not price.amount or price.borrowing:
            return price
        paladin = self.active_paladin(player, terms)
        if paladin and paladin.borrows:
            borrowing = as_word(self.rulings["maugris-debt"], BORROWINGS)
            return Price(price.goods, price.amount, borrowing, "COC-PAL-3")
        return price

    def triggered(self, player: Player, trigger: Trigger) -> list[Ability]:
        """COC-CARD-1, COC-END-2: Allies pay their income when their player passes."""
        abilities = super().triggered(player, trigger)
        rule = _TRIGGER_RULES.get(trigger)
        if rule is None:
            return abilities
        abilities = [ability._replace(rule=rule) for ability in abilities]
        if trigger == "pass":
            for ally in crowns_player(player).allies:
                abilities.append(Ability(ally, self.components.allies[ally].income, rule))
        return abilities
