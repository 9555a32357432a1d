"""The widgets that answer questions on the rules: `RuleCard` and the clarifications."""
