"""The rules as a page of their own: what it hides, and how it prints."""

import re

import pytest
from playwright.sync_api import expect

from support.paper import sides

FIGURES = re.compile(r"%|\bin 1[23]\b|\b42\.4\b")
AT_THE_BODY = """new MutationObserver((_, watch) => {
  if (!document.body) return;
  window.oddsAtFirst = document.documentElement.dataset.odds;
  watch.disconnect();
}).observe(document, { childList: true, subtree: true })"""


def test_the_address_or_the_setting_hides_every_figure_from_the_first(visitor, server):
    page = visitor().context.new_page()
    page.add_init_script(AT_THE_BODY)

    def hides(query):
        page.goto(f"{server.url}rules.html?{query}")
        is_hidden = not FIGURES.search(page.inner_text("body"))
        assert (page.evaluate("window.oddsAtFirst") == "hidden") == is_hidden
        return is_hidden

    assert [hides(""), hides("odds=0")] == [False, True]
    links = page.locator("a[href*='.html']").evaluate_all("(all) => all.map((a) => a.href)")
    assert {link for link in links if "odds=0" not in link} == {server.url + "lab.html"}
    page.click(".languages [hreflang=fr]")
    expect(page.locator("html[lang=fr]")).to_have_attribute("data-odds", "hidden")
    page.evaluate("""localStorage["clock-solitaire:settings"] = '{"format":2,"odds":false}'""")
    assert [hides(""), hides("odds=1")] == [True, False]


@pytest.mark.sweep
def test_the_longest_languages_print_on_four_sides(visitor, server):
    page = visitor().context.new_page()
    for code, paper in (("fr", "Letter"), ("de", "A4")):
        page.goto(f"{server.url}{code}/rules.html")
        assert sides(page, paper) == 4, code


def test_twelve_pile_help_stands_alone_and_its_link_keeps_the_odds_hidden(visit):
    player = visit("variant=twelve&odds=0")
    player.menu("rules")
    rules = player["#rules"].inner_text()
    assert ("fourth Queen" in rules, "fourth King" in rules) == (True, False)
    player["#rules a[href*='rules.html']"].click()
    expect(player.page).to_have_url(re.compile(r"rules\.html\?odds=0$"))


@pytest.mark.sweep
def test_its_links_keep_their_parameters_on_a_host_that_strips_html_from_them(visitor, server):
    pretty = re.sub(rb'(<a [^>]*href="[^"]*?)(index)?\.html', rb"\1", server.site["rules.html"])
    server.site = server.site | {"rules.html": pretty.replace(b'href=""', b'href="./"')}
    page = visitor().context.new_page()
    page.goto(server.url + "rules.html?odds=0&lang=en")
    for name in ("Play Clock Solitaire", "Français"):
        expect(page.get_by_role("link", name=name)).to_have_attribute("href", re.compile("odds=0"))
    page.click(".banner .gold")
    expect(page).to_have_url(server.url + "?odds=0&lang=en")
