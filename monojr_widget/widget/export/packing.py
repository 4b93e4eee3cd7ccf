"""JSON with each distinct value written once. js/src/page/unpack.ts reads it.

One position differs little from the last, so this keeps a file's size in step with its game.
"""

import json


def pack(value: object) -> str:
    """A list of entries, the last of which is the whole. A container lists its parts' places.

    An array starts with -1, and an object with the place of its keys.
    """
    places: dict[object, int] = {}
    entries: list[object] = []

    def place(part: object) -> int:
        if isinstance(part, dict):
            part = (place(tuple(part)), *map(place, part.values()))
        elif isinstance(part, list | tuple):
            part = (-1, *map(place, part))
        elif isinstance(part, float):
            part = float(f"{part:.12g}")
        key = type(part) is bool, part  # since True == 1
        if key not in places:
            places[key] = len(entries)
            entries.append(part)
        return places[key]

    place(value)
    # Nothing in it can then close the script element that holds it.
    return json.dumps(entries, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")
