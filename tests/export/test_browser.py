"""Opens a dossier in Chromium. Without it these are skipped, except in CI, where they fail."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from stage import a_city

from noirgen.export.dossier import Edition
from noirgen.export.html import dossier_html
from noirgen.prep.naming import rename

BROWSER, DRIVER = shutil.which("chromium"), shutil.which("chromedriver")
pytestmark = pytest.mark.skipif(
    not (BROWSER and DRIVER) and not os.environ.get("NOIRGEN_CI"), reason="needs Chromium"
)
QUIET = "headless disable-gpu no-first-run disable-background-networking disable-component-update"


@pytest.fixture(scope="module")
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = BROWSER
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in (*QUIET.split(), "disable-sync", "window-size=1300,900", *["no-sandbox"] * as_root):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(DRIVER)) as driver:
        yield driver


def show(chromium, city, folder):
    page = folder / "dossier.html"
    page.write_text(dossier_html(city, Edition()), encoding="utf-8")
    chromium.get(page.as_uri())


@pytest.fixture
def browser(chromium, tmp_path):
    show(chromium, rename(a_city(roles=7), "r2=<img src=x onerror=document.title=1>"), tmp_path)
    return chromium


def test_the_contents_a_name_and_the_map_each_lead_to_their_place(browser):
    links = browser.find_elements(By.CSS_SELECTOR, "nav a")
    links += [browser.find_element(By.CSS_SELECTOR, f"{at} a") for at in ("#first", "#map svg")]
    for link in links:
        link.click()
        target = browser.find_element(By.CSS_SELECTOR, ":target")
        top = browser.execute_script("return arguments[0].getBoundingClientRect().top", target)
        assert link.get_dom_attribute("href") == f"#{target.get_dom_attribute('id')}"
        assert -1 <= top < 900
    assert len(links) > 15


def test_no_link_is_dead_and_nothing_is_fetched(browser):
    hrefs = browser.execute_script(
        "return [...document.querySelectorAll('a')].map(a => a.getAttribute('href'))"
    )
    ids = browser.execute_script("return [...document.querySelectorAll('[id]')].map(e => e.id)")
    assert {href[1:] for href in hrefs} <= set(ids)
    assert len(ids) == len(set(ids))
    assert browser.execute_script("return performance.getEntriesByType('resource').length") == 0
    assert not browser.find_elements(By.TAG_NAME, "img")


def test_no_label_on_a_drawing_overlaps_another_or_runs_off_it(browser):
    boxes = """return [...document.querySelectorAll(arguments[0])].map(each => {
        const b = each.getBoundingClientRect(); return [b.left, b.top, b.right, b.bottom]})"""
    for drawing in ("#map", "#ties"):
        ((left, top, right, bottom),) = browser.execute_script(boxes, f"{drawing} svg")
        every = browser.execute_script(boxes, f"{drawing} text")
        assert all(left <= a and top <= b and c <= right and d <= bottom for a, b, c, d in every)
        level = browser.execute_script(boxes, f"{drawing} text:not([transform])")
        for at, (a, b, c, d) in enumerate(level):
            assert not any(a < z and x < c and b < w and y < d for x, y, z, w in level[:at])


@pytest.mark.parametrize("seed", range(4))
def test_on_paper_a_guilty_roles_sheet_is_one_page_like_the_rest(chromium, tmp_path, seed):
    show(chromium, a_city(seed=seed, roles=7, stance="guilty"), tmp_path)
    chromium.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
    heights = chromium.execute_script("""document.body.style.width = '180mm';
        return [...document.querySelectorAll('#sheets article')].map(e => e.offsetHeight)""")
    chromium.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": ""})
    assert len(heights) == 7
    assert len(set(heights)) == 1
