import pytest

import monojr_widget as mj


def check_mistake(folder, text, entry, fix):
    """The error for this edition names the file, the entry and the fix."""
    path = folder / "ours.toml"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(mj.EditionError) as caught:
        mj.Game(path)
    file, message = str(caught.value).split(".toml: ", 1)
    assert f"{file}.toml" == str(path), file
    assert entry in message, message
    assert fix in message, message
