import io

import pandas as pd
import pytest

import ethyria_nb as eth

# One win in three finished games, with a mean score of 4, and one game cut short.
ROWS = pd.DataFrame(
    {
        "variant": "dezanno",
        "player": 1,
        "bot": "mine",
        "status": ["finished", "finished", "finished", "cut"],
        "won": [True, False, False, None],
        "score": [12, -3, 3, 40],
    }
)


def figures(rows):
    summary = eth.summarize(rows)
    assert summary.index.tolist() == [("dezanno", 1, "mine")]
    return summary[["games", "unfinished", "won", "score"]].iloc[0].tolist()


@pytest.mark.parametrize(
    "changed",
    [
        {"won": ["True", "False", "False", ""]},
        {"won": ["TRUE", " FALSE ", "false", None]},
        {"won": ["ИСТИНА", "ЛОЖЬ", "ЛОЖЬ", " "]},
        {"won": ["1", "0", "0,0", "<NA>"]},
        {"won": [1, 0, 0, None]},
        {"score": [" 12", "−3", "3,00", ""]},
        {"status": ["Finished", "finished ", "FINISHED", "Cut"]},
        {"player": [1, "1", 1.0, " 1"]},
        {"bot": ["mine", "mine ", " mine", "mine"]},
    ],
)
def test_cells_are_read_as_a_spreadsheet_writes_them(changed):
    assert figures(ROWS.assign(**changed)) == [3, 1, 0.333, 4]


@pytest.mark.parametrize("options", [{}, {"dtype": str}, {"keep_default_na": False}, {"dtype": "category"}])
def test_empty_rows_and_retyped_headers_change_nothing(options):
    text = ROWS.rename(columns=lambda name: f" {name.title()}").to_csv(index=False) + ",,,,,\n"
    rows = pd.read_csv(io.StringIO(text), **options)
    assert eth.summarize(rows, by="bot").loc["mine", ["games", "unfinished", "won", "score"]].tolist() == [
        3,
        1,
        0.333,
        4,
    ]


def test_rows_from_a_workbook_join_fresh_ones(tmp_path):
    ROWS.to_excel(tmp_path / "rows.xlsx")
    assert figures(pd.concat([ROWS, pd.read_excel(tmp_path / "rows.xlsx", dtype=str)])) == [6, 2, 0.333, 4]


def test_labels_of_the_users_own_stay():
    assert eth.summarize(ROWS.assign(player="Ann", note="007"), by="player note").index.tolist() == [("Ann", "007")]


@pytest.mark.parametrize(
    ("column", "value"),
    [("won", "maybe"), ("won", ""), ("won", 2), ("score", "1,234"), ("score", float("nan")), ("status", "finishd")],
)
def test_a_value_that_cannot_be_read_is_named(column, value):
    rows = ROWS.astype(object)
    rows.loc[1, column] = value
    with pytest.raises(eth.EthyriaError, match=f"row 1, the column `{column}` holds {value!r}"):
        eth.summarize(rows)


@pytest.mark.parametrize("rows", [ROWS.drop(columns="won"), pd.concat([ROWS, ROWS["won"]], axis=1)])
def test_a_missing_or_doubled_column_is_named(rows):
    with pytest.raises(eth.EthyriaError, match="one column `won`"):
        eth.summarize(rows)
