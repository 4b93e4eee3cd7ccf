"""Each lesson's page, followed by its own words from the name to its row in the class view.

A name chooses the numbers, so each answer here is for that pupil's.
"""

import re

import pytest
from playwright.sync_api import expect

from monojr_widget.classroom.lessons.catalogue import built_in
from tests.browser.lab import PLAIN
from tests.site.following import PATIENCE, Pupil, Teacher

RIGHT, AT_LAST, WRONG, WRITTEN = "Right", "Right after tries", "Wrong", "Written"
AGREE = "Agree on an answer, then open this"


def test_every_page_is_followed_here():
    pages = [name for name, lesson in built_in().items() if lesson.page]
    assert [name for name in pages if f"test_{name.replace('-', '_')}" not in globals()] == []


def test_likely_and_unlikely(visit):
    pupil = Pupil(visit, "likely-and-unlikely", "Ana")
    pupil.turn_to("Predict")
    pupil.predict("Which number", "6")
    pupil.predict("How many sixes", "only 2")
    pupil.turn_to("Play")
    pupil.play(3)
    pupil.turn_to("Count")
    pupil.tap("1111111 2222 33333333 44 55555 6666")
    expect(pupil.step.locator("output")).to_have_text("30 of 30 rolls")
    pupil.turn_to("Simulate")
    pupil.draw(6, 10)
    pupil.press("Roll 10", "Roll 100", "Roll 10,000", "Reveal the exact answer")
    expect(pupil.step).to_contain_text("Exact chance")
    pupil.turn_to("Explain")
    pupil.write("Finish this", "Six is as easy as any, because a die has no favourite")
    pupil.press("Then open this")
    pupil.turn_to("Check yourself")
    pupil.answer("Question 1", "1/6")
    pupil.answer("Question 2", "likely", "certain")
    pupil.answer("Question 3", "31")
    pupil.turn_to("Exit question")
    pupil.answer("Question 4", "15/20")
    pupil.press("Hand in")
    pupil.turn_to("If you have time")
    pupil.press("Roll 100", "Is it fair?", "Reveal the secret")
    expect(pupil.step).to_contain_text(re.compile("fair all along|as likely as any other"))

    teacher = Teacher(visit, pupil)
    teacher.expect_row(RIGHT, AT_LAST, WRONG, RIGHT, WRITTEN)
    assert teacher.pooled() == {1: 7, 2: 4, 3: 8, 4: 2, 5: 5, 6: 4}
    assert sum(teacher.pooled(re.compile("^Rolls")).values()) == 10_110


@pytest.mark.parametrize("visit", [PLAIN], indirect=True)
def test_two_dice(visit):
    pupil = Pupil(visit, "two-dice", "Zoë & <Ben>")
    assert not visit.page.evaluate("isSecureContext")
    pupil.turn_to("Predict")
    pupil.predict("Which total", "12, as it is biggest")
    pupil.draw(12, 20)
    pupil.turn_to("Play")
    pupil.press("Computer", "Roll 10", "Real dice")
    pupil.tap("34 61 25 11 66 43 52 16 35 44 " * 3)
    expect(pupil.step.locator("output")).to_have_text("30 of 30 rolls")
    pupil.press("Hand in")
    pupil.turn_to("Simulate")
    pupil.press("Roll 10,000")
    pupil.turn_to("Compare")
    pupil.press("Reveal the exact answer")
    expect(pupil.step).to_contain_text(re.compile("Your prediction.*30 rolls.*Exact chance"))
    pupil.turn_to("Count the ways")
    pupil.enter(pupil.button("6 and 6 make 12"))
    pupil.press("Clear")
    for first in range(1, 7):
        pupil.enter(pupil.button(f"{first} and {7 - first} make 7"))
    expect(pupil.step).to_contain_text(re.compile("18 of 30 rolls.*6/36"))
    pupil.turn_to("Explain")
    pupil.write("Finish this", "It has the most ways")
    pupil.press("Then open this")
    pupil.turn_to("Check yourself")
    pupil.answer("Question 1", "1/11", "2/36")
    pupil.answer("Question 2", "3 in 36")
    pupil.turn_to("Exit question")
    pupil.answer("Question 3", "1/19")
    pupil.press("Hand in")
    pupil.turn_to("If you have time")
    pupil.draw(10, 15)
    pupil.press("Roll 10,000", "Reveal the exact answer")

    teacher = Teacher(visit, pupil)
    teacher.expect_row(AT_LAST, RIGHT, WRONG, WRITTEN)
    assert teacher.pooled() == {2: 3, 7: 18, 8: 6, 12: 3}
    assert sum(teacher.pooled("Many rolls").values()) == 10_000


def test_is_a_six_due(visit):
    pupil = Pupil(visit, "is-a-six-due", "Cy")
    pupil.turn_to("Predict")
    pupil.predict("Who is right", "both")
    pupil.predict("Guess Ana's", "1/3 each")
    pupil.turn_to("Play")
    expect(pupil.try_it("One try each")).to_contain_text("Ana rolls")
    pupil.turn_to("Simulate")
    expect(pupil.try_it("Ana, 10,000 times", "Ben, 10,000 times")).to_contain_text("3 misses")
    pupil.turn_to("Five misses")
    pupil.predict("After five", "1/6 and 1")
    expect(pupil.try_it("Ana, 10,000 times", "Ben, 10,000 times")).to_contain_text("100.0%")
    pupil.turn_to("Explain")
    pupil.press(AGREE)
    pupil.turn_to("Check yourself")
    pupil.answer("Question 1", "1/2", "1/6")
    pupil.answer("Question 2", "1/8")
    pupil.turn_to("Exit question")
    pupil.answer("Question 3", "9/13")
    pupil.press("Hand in")
    pupil.turn_to("If you have time")
    pupil.press("Odds")
    expect(pupil.step.locator(".mj-guess")).to_be_visible()
    pupil.play(1)

    Teacher(visit, pupil).expect_row(AT_LAST, WRONG, RIGHT)


def test_what_is_a_booth_worth(visit):
    pupil = Pupil(visit, "what-is-a-booth-worth", "Dev")
    pupil.turn_to("Predict")
    pupil.predict("Which would you take", "the offer")
    pupil.predict("What is the smallest", "$2, since it is sure")
    pupil.turn_to("Play")
    pupil.play(1)
    pupil.turn_to("Twelve tries")
    expect(pupil.try_it(*["Roll for Ben"] * 12)).to_contain_text("Ben rolls")
    pupil.turn_to("Simulate")
    expect(pupil.try_it(*["Make 2,000 tries"] * 2)).to_contain_text("After 2,000 tries")
    pupil.turn_to("Explain")
    pupil.press("Work it out, then open this")
    expect(pupil.try_it("Work it out exactly")).to_contain_text("Ben expects -7/3 dollars")
    pupil.turn_to("Check yourself")
    pupil.answer("Question 1", "1.83")
    pupil.answer("Question 2", "600", "$100")
    pupil.turn_to("Exit question")
    pupil.answer("Question 3", "4")
    pupil.press("Hand in")
    pupil.turn_to("If you have time")
    pupil.predict("Which colour", "another")
    expect(pupil.try_it("Compare the colours")).to_contain_text("orange: 10.1")

    Teacher(visit, pupil).expect_row(RIGHT, AT_LAST, WRONG)


def test_is_going_first_fair(visit):
    pupil = Pupil(visit, "is-going-first-fair", "Eve")
    pupil.turn_to("Predict")
    pupil.predict("Out of 100", "60")
    pupil.predict("How many games", "20")
    pupil.turn_to("Play")
    pupil.play(2, "Fast")
    pupil.turn_to("Simulate")
    expect(pupil.try_it("Play five classes")).to_contain_text("In the five classes")
    pupil.turn_to("Intervals")
    last = pupil.try_it("20 games", "200 games", "2,000 games", "200,000 games")
    expect(last).to_contain_text(re.compile(r"In 200,000 games, First won 5[345]\."))
    pupil.turn_to("Explain")
    pupil.press(AGREE)
    pupil.turn_to("Check yourself")
    pupil.answer("Question 1", "50%")
    pupil.answer("Question 2", "0.62")
    pupil.turn_to("Exit question")
    pupil.answer("Question 3", "yes", "no")
    pupil.press("Hand in")
    pupil.turn_to("If you have time")
    pupil.predict("How many extra", "3")
    expect(pupil.try_it("$1 extra", "$5 extra")).to_contain_text("Second has $5 extra")

    Teacher(visit, pupil).expect_row(RIGHT, WRONG, AT_LAST)


def step_to_the_end(pupil):
    """Returns how many questions the board asked."""
    board, asked = pupil.board, 0
    guess = board.root.get_by_label("Your guess")
    while board.root.get_attribute("data-depth") != "28":
        if guess.count():
            pupil.type(guess, "My guess")
            pupil.press("See what happened")
            asked += 1
        else:
            pupil.enter(board.button("Forward one move"))
    return asked


def choose_bens_decision(pupil):
    pupil.press("Moves")
    turn = pupil.step.get_by_role("listitem").filter(has_text=re.compile("Ben.*leaves", re.I))
    pupil.enter(turn.get_by_role("button").first)
    pupil.board.expect_depth(22)


def note(pupil, mark, words):
    pupil.press("Note", mark)
    pupil.type(pupil.step.get_by_label("Note", exact=True), words)
    pupil.press("Done")


def test_luck_or_skill(visit):
    pupil = Pupil(visit, "luck-or-skill", "Femi")
    pupil.turn_to("Predict")
    pupil.predict("Does winning", "Yes, he won")
    pupil.predict("Share 100", "30 luck, 70 skill")
    pupil.turn_to("Play")
    pupil.play(0)
    assert step_to_the_end(pupil) == 2
    expect(pupil.button("Watch again")).to_be_visible()
    expect(pupil.button("Play again")).to_have_count(0)
    pupil.predict("At which moment", "Turn 14")
    pupil.turn_to("Simulate")
    pupil.press("Review", "Review this game")
    expect(pupil.step).to_contain_text("Who was lucky?", timeout=PATIENCE)
    pupil.enter(pupil.button("Widen the panel"))
    pupil.turn_to("Another ending")
    choose_bens_decision(pupil)
    pupil.press("What if?")
    pupil.enter(pupil.step.locator(".mj-task .mj-option"))
    pupil.press("Compare")
    expect(pupil.step).to_contain_text("Who ends with what?")
    pupil.press("Back to the game")
    pupil.turn_to("Explain")
    pupil.press(AGREE)
    pupil.turn_to("Commentate")
    choose_bens_decision(pupil)
    pupil.press("Note", "!", "Done")
    note(pupil, "?", "He should have taken it")
    for mark in ("lucky", "unlucky"):
        pupil.enter(pupil.board.button("Forward one move"))
        note(pupil, mark, "1 in 6")
    pupil.turn_to("Check yourself")
    pupil.answer("Question 1", "2/3", "1/3")
    pupil.turn_to("Exit question")
    pupil.answer("Question 2", "0.282")

    teacher = Teacher(visit, pupil)
    teacher.expect_row(AT_LAST, RIGHT)
    expect(teacher.view).to_contain_text("He should have taken it")
    teacher.press("Step through it")
    game = teacher.view.frame_locator("iframe")
    game.get_by_role("tab", name="Moves").press("Enter")
    expect(game.get_by_text("He should have taken it").first).to_be_visible()


def test_free_parking(visit):
    pupil = Pupil(visit, "free-parking", "Gus")
    pupil.turn_to("Predict")
    pupil.predict("What does the jackpot", "adds a little")
    pupil.predict("Two players refuse", "50")
    pupil.turn_to("Play")
    pupil.play(1, "Fast")
    pupil.turn_to("Simulate")
    expect(pupil.try_it("Play 10,000 of each")).to_contain_text(re.compile("42.*\n?.*median 40"))
    pupil.turn_to("Long games")
    expect(pupil.try_it("Show how long the games last")).to_contain_text("over 250 rounds")
    pupil.turn_to("When to stop")
    stops = [f"Stop at {rounds}" for rounds in ("100", "300", "1,000", "3,000")]
    expect(pupil.try_it(*stops)).to_contain_text("median 74, mean 451, still going 1,244")
    pupil.turn_to("Follow the money")
    pupil.predict("In a game", "over $10,000")
    expect(pupil.try_it("After 1,000 rounds")).to_contain_text("Jackpot: $")
    pupil.turn_to("Explain")
    pupil.press(AGREE)
    pupil.turn_to("Check yourself")
    pupil.answer("Question 1", "130")
    pupil.answer("Question 2", "800", "4000", "3,200")
    pupil.turn_to("Exit question")
    pupil.answer("Question 3", "exactly")

    Teacher(visit, pupil).expect_row(RIGHT, AT_LAST, WRONG)


def test_the_template(visit):
    pupil = Pupil(visit, "my-lesson", "Hana")
    pupil.turn_to("Predict")
    pupil.predict("Which will", "neither")
    pupil.turn_to("Simulate")
    pupil.press("Roll 10,000")
    pupil.turn_to("Explain")
    rolls = int(re.search(r"(\d+) times", pupil.card("Question").inner_text())[1])
    pupil.answer("Question", str(rolls // 36))
    expect(pupil.step).to_contain_text("Which die shows the five?")
    pupil.answer("Question", str(2 * rolls // 36))
    pupil.write("Why did", "Five and six can swap")

    teacher = Teacher(visit, pupil)
    teacher.expect_row(AT_LAST, WRITTEN)
    assert sum(teacher.pooled().values()) == 10_000
