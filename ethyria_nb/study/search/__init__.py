"""Finding what answers a rules question, among the rules, clarifications, cards and lessons."""
