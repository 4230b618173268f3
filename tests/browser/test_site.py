"""The web edition, opened from disk with no kernel, and with every network request refused."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.notebooks.sections import LESSONS, heading_at, section_links

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]
PHONE = {"width": 375, "height": 700}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web") / "site"
    subprocess.run([sys.executable, "-m", "course_lib", "site", "--out", folder], check=True)
    return folder


@pytest.fixture
def page(chromium):
    faults = []
    with chromium.new_context(offline=True) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("requestfailed", lambda request: faults.append(request.url))
        yield page
    assert faults == []


def test_every_page_fits_a_phone_and_has_no_raw_mathematics(site, page):
    page.set_viewport_size(PHONE)
    files = sorted(site.glob("*/0*.html"))
    assert len(files) == 8 + 7 + 7
    for file in files:
        page.goto(file.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], file.name
        assert "$" not in "".join(page.locator("article p").all_inner_texts()), file.name


@pytest.mark.parametrize("viewport", [PHONE, {"width": 1300, "height": 900}], ids=["phone", "desk"])
def test_steppers_quizzes_and_mathematics(site, page, viewport):
    page.set_viewport_size(viewport)
    page.goto((site / "index.html").as_uri())
    page.locator("article").get_by_role("link", name="3. IDA*", exact=True).click()
    expect(page.locator("article math").first).to_be_visible()

    output = page.locator(".cell_output:has(input[type=range])").nth(1)
    expect(output).not_to_contain_text("costs 8")
    output.locator("input[type=range]").press("End")
    expect(output).to_contain_text("costs 8")

    option = page.locator("details", has_text="B. 12.5")
    expect(option.get_by_text("Right.")).to_be_hidden()
    option.locator("summary").click()
    expect(option.get_by_text("Right.")).to_be_visible()


def test_controls_that_need_python_say_so(site, page):
    page.goto((site / "notebooks" / "05_knights.html").as_uri())
    output = page.locator(".cell_output", has_text="its controls need Python").first
    expect(output.locator("img")).to_be_visible()


def test_search(site, page):
    page.goto((site / "search.html").as_uri() + "?q=Zobrist")
    expect(page.locator("#search-results")).to_contain_text("IDA*")


@pytest.mark.parametrize("file", LESSONS, ids=lambda file: file.stem)
def test_each_link_to_a_section_lands_on_it(site, page, file):
    for words, lesson, fragment in dict.fromkeys(section_links(file)):
        page.goto((site / "notebooks" / f"{file.stem}.html").as_uri())
        page.locator("article").get_by_role("link", name=words, exact=True).first.click()
        heading = page.locator("section:has(> :target) > h2")
        expect(heading).to_contain_text(heading_at(lesson, fragment))
        expect(heading).to_be_in_viewport()
