"""What the built site's plain pages lead to."""

import re
from urllib.parse import unquote, urlsplit

import pytest

from monojr_widget.classroom.lessons.catalogue import built_in


@pytest.mark.parametrize("name", ["index.html", "teachers.html"])
def test_every_link_leads_to_a_file(site, name):
    page = (site / name).read_text(encoding="utf-8")
    links = [urlsplit(each) for each in re.findall(r'(?:href|src)="([^"]*)', page)]
    files = [link.path for link in links]
    files += [f"files/{link.query.removeprefix('path=')}" for link in links if link.query]
    assert [file for file in files if not (site / unquote(file)).exists()] == []
    pages = {f"name={name}" for name, lesson in built_in().items() if lesson.page}
    assert {link.fragment for link in links if link.path == "lesson.html"} >= pages


def test_no_file_is_hidden_since_github_pages_would_leave_it_out(site):
    assert list(site.rglob(".*")) == []
