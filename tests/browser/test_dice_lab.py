from xml.etree import ElementTree

from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.axe import violations

CODE = "2D6-2JDME-A6ZT0-PTWP"


def test_a_pupil_predicts_by_pointer_and_keyboard_then_rolls_and_reveals(host):
    dice = mj.dice(seed=1)
    lab, page = host.lab(dice), host.page
    bars = lab.root.get_by_role("slider")
    bars.nth(5).hover()
    page.mouse.down()
    bars.nth(8).hover()
    page.mouse.up()
    bars.first.focus()
    for key in ["PageUp", "ArrowUp", "ArrowRight", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown"]:
        page.keyboard.press(key)
    for _ in range(3):
        lab.button("Roll 10").press("Enter")
    expect(lab.root.locator("code")).to_have_text(CODE)
    lab.press("Reveal the exact answer")
    rows = lab.rows("How often does each total come up?")
    predicted = [float(row[3]) for row in rows[1:]]
    assert predicted[:5] == [0.06, 0.02, 0, 0, 0]
    assert all(0.1 < share < 0.2 for share in predicted[5:9])
    assert rows[6] == ["7", "3", "0.1", rows[6][3], str(1 / 6), "1", "9"]
    assert dice.counts[7] == 3
    lab.expect_to_fit()


def test_an_event_with_a_given_is_built_on_the_grid(host):
    lab = host.lab(mj.dice(seed=1))
    lab.press("Reveal the exact answer")
    lab.press("Events")
    lab.expect_to_fit()
    lab.root.get_by_role("combobox", name="Event").select_option("a double")
    lab.press("Given")
    lab.press("5 and 5 make 10")
    for key in ["ArrowRight", "Space", "ArrowDown", "ArrowLeft", "Enter"]:
        host.page.keyboard.press(key)
    expect(lab.root.locator(".mj-facts")).to_contain_text("Exact chance 1/3 ≈ 33.3%")
    assert violations(lab.root) == []
    lab.expect_to_fit()


def test_a_mystery_is_tested_and_only_then_told(host):
    lab = host.lab(mj.dice(1, weights=[1, 1, 1, 1, 1, 4], mystery=True, seed=1))
    lab.press("Roll 1")
    lab.press("Roll 100")
    lab.press("Is it fair?")
    expect(lab.root.locator(".mj-verdict")).to_contain_text("Strong evidence")
    assert not any(word in lab.root.inner_html() for word in ("4/9", "loaded", "mj-truth"))
    lab.press("Reveal the secret")
    expect(lab.root).to_contain_text("Face 6 is 4 times as likely as any other.")
    lab.expect_to_fit()


def test_real_dice_are_tapped_or_typed_and_pooled_with_the_class(host):
    lab = host.lab(mj.dice())
    lab.press("Real dice")
    lab.button("Rolled 6").dblclick()
    host.page.keyboard.type("1234")
    lab.press("Undo")
    expect(lab.root.locator("output")).to_have_text("2 rolls")
    lab.press("Class")
    lab.paste(f"=<i>&Ana: {CODE}\nBen: {CODE}")
    expect(lab.root.locator(".mj-doubt")).to_contain_text(
        "Row 2: The rolls of =<i>&Ana were here already"
    )
    lab.press("Add mine")
    lab.press("Each group")
    rows = lab.rows("How much do the groups differ?")
    assert [rows[0], rows[2]] == [["Total", "'=<i>&Ana", "Mine"], ["3", "4", "1"]]
    svg = ElementTree.fromstring(lab.download("SVG: How much do the groups differ?"))
    assert "=<i>&Ana" in set(svg.itertext())
    lab.expect_to_fit()


def test_a_groups_chart_keeps_its_name_clear_of_its_size_and_marks_a_cut_bar(host):
    rolls = "2 3 4 5 6 7 7 8 9 10 11 12"
    sheet = f"Ana: {rolls}\nBen: 7 {rolls[:-3]}\n{'Wilhelmina ' * 5}: 7 7 7 2 12"
    lab = host.lab(mj.read_rolls(sheet))
    lab.press("Each group")
    expect(lab.root.locator(".mj-cut")).to_have_text(["60%"])
    texts = lab.root.locator(".mj-multiples text")
    name, size = (texts.filter(has_text=each).bounding_box() for each in ("Wilh", "5 rolls"))
    assert name["x"] + name["width"] < size["x"]


def test_files_are_added_asked_about_and_removed(host):
    lab = host.lab(mj.read_rolls("7 8 9 10"))
    summary = lab.root.locator(".mj-reading")
    file = {"name": "class.csv", "mimeType": "text/csv", "buffer": "5;6\n3;4".encode("utf-16")}
    other = {"name": "Ana.txt", "mimeType": "text/plain", "buffer": CODE.encode()}
    lab.root.locator('[type="file"]').set_input_files([other, file])
    expect(lab.root.locator(".mj-readings .mj-sheet-counts")).to_have_count(2)
    assert violations(lab.root) == []
    lab.expect_to_fit()
    lab.press("One die each")
    expect(summary).to_contain_text("36 rolls from 3 groups")
    lab.press("See the charts")
    lab.press("Group dots")
    expect(lab.root.locator("g.mj-dots circle")).to_have_count(3 * 11)
    lab.expect_to_fit()
    lab.press("Check the sheets")
    lab.root.get_by_label("Sheet", exact=True).select_option(index=1)
    expect(lab.root.locator(".mj-sheet-grid")).to_contain_text(CODE)
    lab.press("Remove")
    expect(summary).to_contain_text("6 rolls from 2 groups")
    lab.paste("nothing")
    expect(lab.root.get_by_role("alert")).to_contain_text("There are no rolls here")
    expect(lab.root.get_by_label("The class's rolls")).to_have_value("nothing")


def test_a_sheet_is_corrected_by_clicks_and_takes_a_latecomer_in_a_new_view(host):
    dice = mj.dice()
    lab = host.lab(dice)
    lab.press("Class")
    lab.paste("Ana\tBen\tGuess\n7\t8\t7\n9\t13\t7\n5\t4\t6")
    lab.press("Yes: rolls")
    lab.press("Guess: Ignored")
    counts = lab.root.locator(".mj-sheet-counts")
    expect(counts).to_contain_text("5 rolls from 2 groups")
    lab.press("Guess: Total")
    expect(counts).to_contain_text("8 rolls from 3 groups")
    lab.root.get_by_label("Count row 3").press("Space")
    expect(counts).to_contain_text("6 rolls from 3 groups")
    assert violations(lab.root) == []
    lab.expect_to_fit()
    lab = host.lab(dice)
    lab.press("Class")
    lab.paste(f"Late: {CODE}")
    expect(lab.root.locator(".mj-reading")).to_contain_text("36 rolls from 4 groups")


def test_a_table_downloads_with_the_marks_that_excel_expects(host):
    lab = host.lab(mj.dice(1, seed=1))
    lab.press("Roll 10")
    rows, tools = [], host.page.context.new_cdp_session(host.page)
    for locale in ("de-DE", "de-CH", "en-US"):
        tools.send("Emulation.setLocaleOverride", {"locale": locale})
        rows.append(lab.download("CSV: How often does each face come up?").splitlines()[1])
    tools.detach()
    assert rows == ["1;3;0,3;0", "1;3;0.3;0", "1,3,0.3,0"]


def test_a_question_about_several_rolls_is_predicted_run_and_revealed(host):
    lab = host.lab(mj.dice(1, seed=1))
    lab.press("Repeat")
    lab.type("Rolls in a run", "4\n")
    expect(lab.root.get_by_role("slider")).to_have_count(5)
    lab.root.get_by_role("slider").first.press("PageUp")
    lab.press("Run 1,000")
    lab.press("Reveal the exact answer")
    expect(lab.root.locator(".mj-facts")).to_contain_text("671/1296 ≈ 51.8% in theory")
    rows = lab.rows("In 4 rolls, how often do we get a roll of 6?")
    assert (rows[1][3], sum(int(row[1]) for row in rows[1:])) == ("0.05", 1_000)
    assert violations(lab.root) == []
    lab.expect_to_fit()


def test_the_code_is_copied_with_no_clipboard_api(host):
    host.page.evaluate("delete Navigator.prototype.clipboard")  # as on plain HTTP
    dice = mj.dice(seed=1)
    dice.roll(30)
    lab = host.lab(dice)
    lab.press("Copy")
    expect(lab.button("Copied")).to_be_visible()
    lab.press("Class")
    box = lab.root.get_by_label("The class's rolls")
    box.press("ControlOrMeta+v")
    expect(box).to_have_value(CODE)
