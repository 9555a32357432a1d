"""The presenters of the board, the score sheet, the editor and the score pad."""
