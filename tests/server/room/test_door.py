"""Who gets into a room, and as whom."""

import errno
import os

import pytest

from monojr_widget.core.errors import RecordError
from monojr_widget.server.room import door
from monojr_widget.server.room.live_room import LiveRoom
from monojr_widget.server.room.register import FILE
from tests.server.client import join, teacher
from tests.server.echo import Echo, echoing


def state(client):
    return client.door["state"]


def names(server):
    return [each.name for each in server.room.people]


def test_a_typed_code_may_have_any_capitals_and_spacing(server):
    code = server.room.code
    ana = join(server.url, "  Ana   B ", hello={"code": f" {code[:3].lower()}-{code[3:]} "})
    assert (state(ana), ana.door["name"], ana.door["title"]) == ("in", "Ana B", "Echoes")
    assert ana.act("any", "say", "hello")["answer"] == "hello"


def test_a_wrong_code_is_told_nothing(server):
    assert join(server.url, "Ana", hello={"code": "AAAAAA"}).received == [
        '{"door": {"state": "code"}}'
    ]
    assert names(server) == []


@pytest.mark.parametrize(
    "name", ["", " ", "\u3164", "\u200b", "a" * 41, "a\0b", "\ud800x", 7, ["Ana"]]
)
def test_a_bad_name_is_asked_for_again(server, name):
    door = join(server.url, name).door
    assert door["state"] == "name"
    assert door["problem"]
    assert names(server) == []


@pytest.mark.parametrize("name", ["Zoë", " ZOË ", "zoe\u0308", "Z\u200boë", "Zoë\u2800"])
def test_typing_a_name_never_gives_her_work(server, name):
    join(server.url, "Zoë")
    assert state(join(server.url, name)) == "taken"
    assert names(server) == ["Zoë"]


def test_a_new_device_gets_in_through_the_teacher_and_the_old_one_is_out(server):
    old, room = join(server.url, "Ana"), server.room
    new, other = (join(server.url, "ana", hello={"isBack": True}) for _ in range(2))
    assert [each.check for each in room.door.requests] == [new.door["check"], other.door["check"]]
    new.send("any", "say", "too soon")
    room.door.refuse(room.door.requests[1])
    other.until(lambda: state(other) == "refused")
    assert old.act("any", "say", "mine")["answer"] == "mine"
    room.door.admit(room.door.requests[0])
    new.until(lambda: state(new) == "in")
    old.until(lambda: state(old) == "moved")
    assert old.connect() == "taken"
    assert new.act("any", "say", "now")["answer"] == "now"
    assert room.activity.heard == [("Ana", "mine"), ("Ana", "now")]


def test_a_name_cannot_reverse_the_words_after_it(server):
    assert join(server.url, "Ana\u202e").door["name"] == "Ana"


def test_no_two_waiting_devices_show_one_number(server):
    join(server.url, "Ana")
    # Their hashes give the same number.
    first, second = (
        join(server.url, "Ana", hello={"isBack": True, "device": f"{number:032}"})
        for number in (28, 54)
    )
    numbers = [first.door["check"], second.door["check"]]
    second.connect()
    assert numbers == [each.check for each in server.room.door.requests]
    assert numbers[1] == numbers[0] + 1 == second.door["check"]


def test_a_second_tab_takes_over(server):
    first = join(server.url, "Ana")
    second = join(server.url, "Ana", hello=first.hello)
    first.until(lambda: state(first) == "elsewhere")
    assert second.act("any", "say", 1)["answer"] == 1
    assert names(server) == ["Ana"]


def test_a_locked_door_lets_only_those_who_have_joined_come_back(server):
    ana = join(server.url, "Ana")
    server.room.door.lock(True)
    assert "locked" in join(server.url, "Ben").door["problem"]
    assert ana.connect() == "in"


def test_a_full_room_says_so(server, monkeypatch):
    monkeypatch.setattr(door, "MOST_PEOPLE", 1)
    join(server.url, "Ana")
    assert "full" in join(server.url, "Ben").door["problem"]


def test_renaming_removing_and_bringing_back(server):
    ana, room = join(server.url, "Anna"), server.room
    join(server.url, "Ben")
    person = room.people[0]
    with pytest.raises(ValueError, match="Someone else here is called ben"):
        room.rename(person, "ben")
    room.rename(person, "Ana")
    ana.until(lambda: ana.door["name"] == "Ana")
    room.remove(person)
    ana.until(lambda: state(ana) == "removed")
    assert (ana.connect(), names(server)) == ("removed", ["Ben"])
    room.bring_back(person)
    assert (ana.connect(), ana.door["name"]) == ("in", "Ana")


def test_a_restart_keeps_the_code_the_people_and_the_lock(tmp_path):
    with echoing(tmp_path) as first:
        ana = join(first.url, "Ana")
        first.room.door.lock(True)
        first.listen(everywhere=True)
    with echoing(tmp_path, first.port) as second:
        assert (second.url, second.is_open, second.room.register.is_locked) == (
            first.url,
            False,
            True,
        )
        assert ana.connect(name=None) == "in"
    assert ana.hello["device"] not in (tmp_path / FILE).read_text()


def test_nothing_meant_for_the_last_activity_reaches_the_next(server):
    ana = join(server.url, "Ana")
    server.room.begin(later := Echo())
    with pytest.raises(ConnectionError):
        ana.act("any", "say", "old")
    ana.connect()
    ana.act("any", "say", "new")
    assert later.heard == [("Ana", "new")]


def test_a_full_disk_lets_nobody_in_and_is_said_on_both_screens(server, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        ana = join(server.url, "Ana")
    assert (ana.door["problem"], names(server)) == (door.CANNOT_JOIN, [])
    assert "No space left" in server.room.warnings[0]
    assert (ana.connect(), server.room.warnings) == ("in", [])


def test_a_warning_about_one_pupil_goes_to_her_alone(server):
    ana, ben = join(server.url, "Ana"), join(server.url, "Ben")
    server.room.warn(server.room.people[0], "Not saved.")
    ana.until(lambda: ana.door["problem"] == "Not saved.")
    ben.act("any", "say", 1)
    assert "Not saved." not in "".join(ben.received)


def test_one_folder_has_one_host(server):
    with pytest.raises(ValueError, match="Another notebook or program is hosting"):
        LiveRoom(server.room.folder)


@pytest.mark.parametrize(
    ("text", "why"), [("{", "damaged"), ('{"format": "monojr-room", "version": 2}', "later")]
)
def test_a_register_that_cannot_be_read_is_left_alone(tmp_path, text, why):
    (tmp_path / FILE).parent.mkdir()
    (tmp_path / FILE).write_text(text)
    with pytest.raises(RecordError, match=why):
        LiveRoom(tmp_path)
    assert (tmp_path / FILE).read_text() == text


def test_the_teachers_view_needs_its_own_secret(server):
    for guess in ("", server.room.code, server.room.register.long_code, "é"):
        assert teacher(f"{server.home}teacher#{guess}").received == ['{"door": {"state": "code"}}']
    hers, ana = teacher(server.teacher_url), join(server.url, "Ana")
    hers.until(lambda: hers.frame("host")["people"] == ["Ana"])
    assert server.secret not in "".join(ana.received)
