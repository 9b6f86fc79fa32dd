import os

import pytest

from engine.errors import SandlotError
from engine.files import refuse_to_overwrite, replacing
from tests.systems import needs_posix


def write(path, text):
    with replacing(path) as scratch:
        scratch.write_text(text)


@needs_posix("symbolic links for every user")
def test_a_link_is_written_through(tmp_path):
    (tmp_path / "real").write_text("old")
    (tmp_path / "link").symlink_to("real")
    write(tmp_path / "link", "new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").read_text() == "new"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.mkdir(), "a folder has that name"),
        pytest.param(
            lambda path: os.mkfifo(path),
            "it is not an ordinary file",
            marks=needs_posix("named pipes"),
        ),
        (lambda path: path.touch(0o444), "it is read-only"),
    ],
)
def test_only_an_ordinary_writable_file_is_replaced(tmp_path, make, cause):
    make(path := tmp_path / "out")
    before = path.stat()
    with pytest.raises(SandlotError, match=f"out: cannot be written: {cause}"):
        write(path, "new")
    assert path.stat() == before and list(tmp_path.iterdir()) == [path]


@needs_posix("symbolic links for every user")
def test_a_source_is_known_by_any_name_and_a_broken_link_is_not_it(tmp_path):
    (source := tmp_path / "game.json").touch()
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "link").symlink_to(source)
    refuse_to_overwrite(source, "record", tmp_path / "loop")
    with pytest.raises(SandlotError, match="link: that is the record itself"):
        refuse_to_overwrite(source, "record", tmp_path / "link")
