"""The stepper as a web page, with no kernel and no network."""

import networkx as nx
import pytest
from playwright.sync_api import expect

from course_lib import (
    GraphProblem,
    Maze,
    SlidingPuzzle,
    UniformTree,
    astar,
    bfs,
    bidirectional_bfs,
    explore,
    ida_star,
    iddfs,
    manhattan,
    side_by_side,
    zero,
)
from course_lib.views.stepper.run_view import share_of_page
from tests.pseudo import english_in

BOARD = SlidingPuzzle("845201376", goal="123804765")
MAZE = Maze("S...\n.##.\n...G")
DETOUR = GraphProblem(nx.Graph([(0, 1, {"weight": 5}), (0, 2), (2, 1), (1, 3)]), 0, 3)
LOOKS_AT_EACH_STEP = """(slider) => Array.from({ length: Number(slider.max) + 1 }, (_, step) => {
  slider.value = step;
  slider.dispatchEvent(new Event("input"));
  return [...document.querySelectorAll(".sc-panel")].map((panel) => ["body", "ring"].map((kind) =>
    Object.fromEntries([...panel.querySelectorAll(`.${kind}`)]
      .filter((part) => getComputedStyle(part).visibility === "visible")
      .map((part) => [part.dataset.slot, part.dataset.look.split(" ")[0]]))));
})"""


@pytest.fixture
def show(chromium):
    context = chromium.new_context(offline=True)
    trouble = []

    def show(html, width=1000, root=""):
        page = context.new_page()
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("request", lambda request: trouble.append(request.url))
        page.set_viewport_size({"width": width, "height": 900})
        page.set_content(f"<!doctype html><html {root}><meta charset='utf-8'>{html}")
        expect(page.locator(".sc-count").last).not_to_be_empty()
        return page

    yield show
    context.close()
    assert trouble == []


@pytest.mark.parametrize(
    "make",
    [
        lambda: explore(ida_star, BOARD, manhattan(BOARD)),
        lambda: explore(astar, DETOUR, zero),
        lambda: explore(iddfs, GraphProblem(nx.cycle_graph(5), 0, 3)),
        lambda: side_by_side(explore(bfs, MAZE), explore(bidirectional_bfs, MAZE)),
    ],
)
def test_the_browser_shows_at_each_step_what_a_saved_picture_does(show, make):
    stepper = make()
    seen = show(stepper.to_html()).locator("input").evaluate(LOOKS_AT_EACH_STEP)
    panels = [(run, p) for run in stepper.runs for p in run.panels(share_of_page(stepper.runs))]
    assert len(seen) == stepper.last_step + 1
    for step, in_browser in enumerate(seen):
        for (run, panel), (bodies, rings) in zip(panels, in_browser, strict=True):
            looks, again = panel.shown_at(run.recording, min(step, len(run.recording.steps) - 1))
            assert {int(slot): look for slot, look in bodies.items()} == looks
            assert set(map(int, rings)) == (again if panel.is_tree else set())


def test_two_on_a_page_play_and_jump_each_by_itself(show):
    page = show("".join(explore(bfs, UniformTree(b, 2)).to_html() for b in (2, 3)))
    first, second = page.locator(".sc-alone").all()
    first.get_by_role("button", name="Last step").click()
    first.locator(".body[data-slot='2']").dispatch_event("click")
    expect(first.locator(".sc-says")).to_contain_text("2 is new")
    expect(second.locator(".sc-count")).to_contain_text("step 0 ")
    second.get_by_role("button", name="Play").click()
    expect(second.locator(".sc-count")).not_to_contain_text("step 0 ")
    expect(first.locator(".sc-says")).to_contain_text("2 is new")


def test_the_first_step_shows_the_start_and_keeps_later_thresholds_back(show):
    page = show(explore(ida_star, BOARD, manhattan(BOARD)).to_html(), width=700)
    expect(page.locator(".body:visible")).to_have_count(1)
    expect(page.locator(".sc-state")).to_have_text("84521376")
    expect(page.locator("[data-round]")).to_have_text(["threshold 16", "round 2"])
    page.get_by_role("button", name="round 2").click()
    expect(page.locator("[data-round]")).to_have_text(["threshold 16", "threshold 18"])
    assert page.locator(".sc-running").evaluate("line => line.scrollWidth <= line.clientWidth")


def test_the_script_adds_no_english_and_still_keeps_thresholds_back(show, pseudo):
    page = show(explore(ida_star, BOARD, manhattan(BOARD)).to_html())
    expect(page.locator("[data-round]")).to_have_text(["τηρεσηολδ 16", "ροθνδ 2"])
    expect(page.locator("[data-id=visited]")).to_have_css("order", "2")
    page.locator(".sc-play").click()
    expect(page.locator(".sc-play")).to_have_text("Παθσε")
    for part in (".sc-controls", ".sc-bar", ".sc-legend", ".sc-facts"):
        assert english_in(page.locator(part).inner_html()) == []


def test_it_fits_a_phone_and_follows_the_sites_theme(show):
    html = explore(ida_star, BOARD, manhattan(BOARD)).to_html(step=-1)
    page = show(html, width=360, root="data-theme='dark'")
    expect(page.locator(".sc-keys")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    expect(page.locator(".sc-stepper")).to_have_css("background-color", "rgb(17, 17, 17)")
    page.locator(".sc-panel").scroll_into_view_if_needed()
    expect(page.locator(".sc-cursor")).to_be_in_viewport()


def test_a_state_that_looks_like_markup_stays_text(show):
    odd = ["</script><b>", "<img src=x>", "$a_$", "起点 & 终点"]
    stepper = explore(bfs, GraphProblem(nx.path_graph(odd), odd[0], odd[-1]), note="<b>x</b>")
    page = show(stepper.to_html(step=1))
    expect(page.locator(".sc-says")).to_contain_text("Expand </script><b>:")
    expect(page.locator(".sc-note")).to_have_text("<b>x</b>")
    assert page.locator("img").count() == 0
