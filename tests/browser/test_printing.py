import re

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS
from tests.browser import hosts


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_each_summary_prints_on_one_sheet(browser, tmp_path, lang):
    page, sheets = hosts.new_page(browser), {}
    for variant in VARIANTS:
        eth.rules_summary(variant, lang=lang).to_html(path := tmp_path / f"{variant}.html")
        page.goto(path.as_uri())
        assert page.locator("main p").count() >= 10
        sheets[variant] = len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True)))
    page.context.close()
    assert sheets == dict.fromkeys(VARIANTS, 1)
