"""The presenters of the rule card, of a clarification, and of the form that writes one."""
