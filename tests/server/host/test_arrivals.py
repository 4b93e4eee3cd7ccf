from monojr_widget.server.host import arrivals


def test_a_class_settles_once_it_has_all_come(monkeypatch):
    # The seconds since opening, how many are here, and whether another device has reached it.
    morning = [
        (89, 0, False, "arriving"),
        (90, 0, False, "unreached"),
        (100, 1, True, "arriving"),
        (190, 1, True, "settled"),  # only her own phone
        (200, 2, True, "arriving"),
        (280, 28, True, "arriving"),
        (290, 20, True, "arriving"),
        (370, 28, True, "settled"),  # those who came back are not new
        (900, 30, True, "settled"),
        (3000, 0, True, "arriving"),
        (9000, 1, True, "arriving"),
    ]
    monkeypatch.setattr(arrivals, "monotonic", lambda: 0)
    room = arrivals.Arrivals()
    for seconds, count, is_reached, state in morning:
        monkeypatch.setattr(arrivals, "monotonic", lambda seconds=seconds: seconds)
        room.look(set(map(str, range(count))), is_reached)
        assert room.state == state, seconds
