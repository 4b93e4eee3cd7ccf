import pytest

import monojr_widget as mj
from monojr_widget.classroom.lessons.catalogue import built_in
from monojr_widget.classroom.lessons.notebook import Text
from monojr_widget.classroom.lessons.outputs import output_of
from monojr_widget.view.lesson.elements import to_html
from monojr_widget.view.lesson.prose import prose, shown

DOT = "data:image/png;base64,AAAA"


@pytest.fixture
def html(tmp_path):
    (tmp_path / "own").mkdir()
    for file in ("own/a die.png", "own/key.txt", "outside.png"):
        (tmp_path / file).write_bytes(b"\0\0\0")
    return lambda text: to_html(prose(Text(1, text, {"a b.png": DOT}), tmp_path / "own"))


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("| a |\n|--:|\n| 1 |", '<td style="text-align:right">1</td>'),
        ("<details><summary>Open</summary>\n\n*a*\n\n</details>", "<p><em>a</em></p>\n</details>"),
        (r"\$1 or \\$2 or \$x", "<p>$1 or $2 or $x</p>"),
        ("$5 or $6, and 2 < 3", "<p>$5 or $6, and 2 &lt; 3</p>"),
        ("$5\n\nor 6$", "<p>$5</p>\n<p>or 6$</p>"),
        (r"`$a$ \$`", r"<code>$a$ \$</code>"),
        (r"$\frac{1}{6}$", "<mfrac><mrow><mn>1</mn></mrow><mrow><mn>6</mn></mrow></mfrac>"),
        ("$$a*b\n- c*d$$", "<mo>\u2212</mo><mi>c</mi>"),
        (r"$\text{a<b}$", "<mtext>a&lt;b</mtext>"),
        (r"$$\begin{aligned}a&=b\\c&=d\end{aligned}$$", "</mtr><mtr>"),
        ("![A die](attachment:a%20b.png)", f'<img alt="A die" src="{DOT}">'),
        ('<img src="a die.png" srcset="https://example.org/a">', f'<img alt="" src="{DOT}">'),
        ("[a](https://example.org)", 'href="https://example.org" target="_blank" rel="noreferrer"'),
        ("<ul><li>a<li>b</ul><style>*{}</style>", "<ul><li>a</li><li>b</li></ul>"),
    ],
)
def test_markdown_is_shown_as_jupyter_shows_it(html, markdown, expected):
    assert expected in html(markdown)


@pytest.mark.parametrize(
    ("markdown", "said"),
    [
        ("<script>1</script>", "cannot show <script>"),
        ('<iframe src="https://example.org"></iframe>', "cannot show <iframe>"),
        ('<b onclick="1">a</b>', "Take out onclick="),
        ('<b style="background: URL(https://example.org)">a</b>', "cannot use the style"),
        ('<a href="javascript:1">a</a>', "leads nowhere"),
        ("[a](#Predict)", "leads nowhere"),
        ("![](https://example.org/a.png)", "fetches nothing"),
        ("![](../outside.png)", "fetches nothing"),
        ("![](attachment:gone.png)", "fetches nothing"),
        ("![](key.txt)", "not a picture"),
        (r"$\unheard{x}$", "cannot show the TeX"),
        (r"$\frac{1}{$", "cannot show the TeX"),
        (r"$\cancel{2}$", "cannot show the TeX"),
        ("<div>" * 100, "nested over"),
    ],
)
def test_what_a_page_cannot_show_is_refused(html, markdown, said):
    with pytest.raises(ValueError, match=said):
        html(markdown)


def test_an_output_is_its_table_or_else_its_text(tmp_path):
    table = to_html(shown(output_of(mj.quiz("two-dice").key()), tmp_path))
    assert "1/9</td>" in table
    assert "monojr-result >" not in table
    assert to_html(shown(output_of(["<b>"]), tmp_path)) == "<pre>[&#x27;&lt;b&gt;&#x27;]</pre>"


def test_no_dollar_of_a_built_in_page_is_taken_for_mathematics():
    for lesson in (each for each in built_in().values() if each.page):
        texts = [cell for step in lesson.steps for cell in step.cells if isinstance(cell, Text)]
        whole = "".join(to_html(prose(text, lesson.path.parent)) for text in texts)
        assert "<h2>" in whole
        assert "<math" not in whole
        assert "\\" not in whole
