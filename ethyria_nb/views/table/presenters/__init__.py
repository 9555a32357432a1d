"""The presenters of the table, the timeline and the log, and the model that they share."""
