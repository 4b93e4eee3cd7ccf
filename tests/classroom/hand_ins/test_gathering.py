"""Hand-ins as they reach a teacher. What is not one is reported, and the rest are read."""

import gzip
import io
import shutil
import zipfile
from base64 import b64encode
from pathlib import Path

import openpyxl
import pytest

from monojr_widget.classroom.hand_ins import gathering
from monojr_widget.classroom.hand_ins.gathering import Upload, gather
from tests.classroom.hand_ins.pupils import text_from

RECORDS = Path(__file__).parents[2] / "records"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as packed:
        for name, contents in files.items():
            packed.writestr(name, contents)
    return data.getvalue()


def read(*sources):
    hand_ins, problems = gather(*sources)
    return {source: made.name for source, made in hand_ins}, dict(problems)


@pytest.mark.parametrize("form", ["folder", "zip", "uploads"])
def test_a_schools_export_is_read_whatever_its_files_are_called(tmp_path, form):
    files = {
        "Ana Li_123_assignsubmission_file/Ana - two-dice (1).txt": text_from("Ana").encode(),
        "Submitted files/王/Version 2/homework": text_from("王").encode(),
        "late.zip": zipped({"Cy.txt.txt": text_from("Cy"), "__MACOSX/._Cy.txt": "x"}),
        "__MACOSX/Ana/._Ana - two-dice.txt": b"\0\5\26\7",
        ".DS_Store": b"\0\0\0\1Bud1",
        "Submitted files/Thumbs.db": b"\xd0\xcf",
        ".ipynb_checkpoints/Ana-checkpoint.txt": text_from("Ana").encode(),
        "Di/IMG_1.HEIC": b"\0",
        "Di/lesson.ipynb": b'{"cells": [], "nbformat": 4}',
        "Di/game.json": b'\xef\xbb\xbf{\n"format": "monojr-record"}',
        "Di/answers.json": (RECORDS / "quiz-format-2.json").read_bytes(),
        "Di/cut.txt": text_from("Di")[:-99].encode(),
        "Di/empty.txt": b"",
    }
    for name, data in files.items():
        (tmp_path / "7B" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "7B" / name).write_bytes(data)
    sources = {
        "folder": [tmp_path / "7B"],
        "zip": [Path(shutil.make_archive(tmp_path / "all", "zip", tmp_path / "7B"))],
        "uploads": [Upload(*each) for each in files.items()],
    }
    names, problems = read(*sources[form])
    assert sorted(names.values()) == ["Ana", "Cy", "王"]
    wanted = {
        "IMG_1.HEIC": "a picture",
        "lesson.ipynb": "a notebook",
        "game.json": "a saved game",
        "answers.json": "an autosave file",
        "cut.txt": "from Di is damaged",
        "empty.txt": "no hand-in",
    }
    said = {source.rpartition("Di/")[2]: message for source, message in problems.items()}
    assert said.keys() == wanted.keys()
    assert [name for name, words in wanted.items() if words not in said[name]] == []


def test_text_that_was_pasted_into_a_workbook_or_a_document_is_found():
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Ana", text_from("Ana").replace("\n", "_x000D_\n")])
    book.active.append(["Ben", text_from("Ben")])
    book.save(data)
    lines = "".join(f"<w:p><w:t>{line}</w:t></w:p>" for line in text_from("Cy").splitlines())
    document = zipped({"[Content_Types].xml": "", "word/document.xml": lines})
    slides = zipped({"[Content_Types].xml": "", "ppt/slides/slide1.xml": ""})
    names, problems = read(
        Upload("form.xlsx", data.getvalue()), Upload("Cy.docx", document), Upload("Di.pptx", slides)
    )
    assert names == {"form.xlsx, hand-in 1": "Ana", "form.xlsx, hand-in 2": "Ben", "Cy.docx": "Cy"}
    assert list(problems) == ["Di.pptx"]


def test_what_is_not_there_is_said(tmp_path):
    (tmp_path / "empty").mkdir()
    _, problems = read(tmp_path / "empty", tmp_path / "gone.txt", "", Upload("no.zip", zipped({})))
    assert [message.split(".")[0] for message in problems.values()] == [
        "There are no files in this",
        "There is no such file or folder",
        "There is no hand-in in this",
        "There are no files in this",
    ]


def test_a_zip_that_is_cut_locked_too_deep_or_oddly_packed_is_reported():
    whole = deep = zipped({"Ana.txt": text_from("Ana")})
    for _ in range(gathering.DEEPEST):
        deep = zipped({"in.zip": deep})
    flag = whole.index(b"PK\1\2") + 8
    names, problems = read(
        Upload("cut.zip", whole[:-30]),
        Upload("locked.zip", whole[:flag] + b"\1" + whole[flag + 1 :]),
        Upload("bzip.zip", zipped({"Ana.txt": text_from("Ana")}, zipfile.ZIP_BZIP2)),
        Upload("deep.zip", deep),
        Upload("whole.zip", whole),
    )
    assert names == {"whole.zip/Ana.txt": "Ana"}
    assert list(problems) == [
        *("cut.zip", "locked.zip/Ana.txt", "bzip.zip/Ana.txt", "deep.zip/in.zip/in.zip/in.zip")
    ]


def test_no_harm_to_a_zip_stops_the_reading():
    whole = zipped({"Ana.txt": text_from("Ana")})
    for at in range(len(whole)):
        for byte in (b"\0", b"\xff"):
            names, problems = read(Upload("a.zip", whole[:at] + byte + whole[at + 1 :]))
            assert list(names.values()) == ["Ana"] or problems


def test_what_unpacks_past_a_limit_is_refused_and_the_rest_are_read(monkeypatch):
    monkeypatch.setattr(gathering, "MOST_BYTES", 10**6)
    monkeypatch.setattr(gathering, "MOST_UNPACKED", 2 * 10**6)
    files = {f"{n}.txt": bytes(900_000) for n in range(4)} | {"big.txt": bytes(10**6 + 1)}
    names, problems = read(Upload("a.zip", zipped(files | {"Ana.txt": text_from("Ana")})))
    assert list(names.values()) == ["Ana"]
    assert "larger than the limit of 1 MB" in problems["a.zip/big.txt"]
    assert "unpacks to more than the limit of 2 MB" in problems["a.zip/3.txt"]

    bomb = f"MONOJR-BEGIN {b64encode(gzip.compress(bytes(10**7))).decode()} MONOJR-END"
    names, problems = read(bomb * 20, Upload("Ana.txt", text_from("Ana").encode()))
    assert (list(names.values()), len(problems)) == (["Ana"], 2)
    assert "larger than the limit of 5 MB" in problems["Pasted text, hand-in 1"]


def test_too_many_files_or_hand_ins_are_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(gathering, "MOST_FILES", 3)
    files = {f"{n}.txt": text_from("Ana") for n in range(4)}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    names, problems = read(tmp_path, Upload("a.zip", zipped(files)), "".join(files.values()))
    assert (names, len(problems)) == ({}, 3)
    assert all("more than 3 files" in message for message in problems.values())
