"""Reading and writing spreadsheets, as CSV text and as workbooks. Nothing here knows a game."""
