"""The widgets that show one position: `Board`, `ScoreSheet`, `Editor` and `ScorePad`."""
