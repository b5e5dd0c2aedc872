"""The review on the board."""

import re

from playwright.sync_api import expect

from tests.support.vectors import moves

from .board import given, serious_findings


def test_a_review_shows_each_mistake_with_the_better_move_on_a_phone(embed, service):
    game = service.deal(variant="vegas", rules={"undo": True}, seed="bench-9")
    game.play(moves("d d undo " + "d " * 19 + "resign"))
    review = game.post("/review")
    mistake = next(one for one in review["mistakes"] if one["version"] > 4)
    board = embed(given(game), phone=True, before='<meta name="viewport" content="width=device-width">')
    board.press("Review")
    commentary, slider = board.element.locator(".commentary p"), board.element.get_by_role("slider")
    expect(board.figure("Replay")).to_have_text("0 of 20")
    expect(board.figure("Accuracy")).to_have_text(f"{review['accuracy'] + 0.01:.0f}")
    expect(board.element.locator(".plot i")).to_have_count(len(review["mistakes"]) + review["unlucky"])
    expect(board.button("Try from here")).to_have_count(0)

    step = mistake["version"] - 3  # the position before it, without the undo and the draw that it took back
    slider.fill(str(step - 1))
    board.button("Next mistake").press("Enter")
    expect(slider).to_have_value(str(step))
    expect(board.figure("Likely cards")).to_have_text(f"{round(52 * review['steps'][step]['chance'], 1):g}")
    expect(commentary).to_contain_text(f"{mistake['grade'].title()} (-")
    expect(board.voice).to_contain_text("Better: Move the")
    expect(board.element.locator(".mark")).to_have_count(2)
    assert serious_findings(board.page) == []

    plot = board.element.locator(".plot")
    plot.tap(position={"x": plot.bounding_box()["width"] - 3, "y": 10})
    expect(slider).to_have_value(re.compile("19|20"))
    slider.press("End")
    expect(board.element.locator(".mark")).to_have_count(0)
    board.change(lang="ar")
    expect(board.button("الخطأ السابق")).to_be_visible()
