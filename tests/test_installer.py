"""What a package may hold, and the notices that it carries."""

import pytest

from installer.contents import check_qt_licences, is_needed
from installer.notices import notices


@pytest.mark.parametrize(
    ("name", "needed"),
    [
        ("PySide6/Qt/plugins/texttospeech/libqtexttospeech_speechd.so", True),
        ("PySide6/plugins/texttospeech/qtexttospeech_sapi.dll", True),
        ("PySide6/Qt/plugins/wayland-shell-integration/libxdg-shell.so", True),
        ("PySide6/Qt/lib/libicuuc.so.73", True),
        ("PySide6/Qt6VirtualKeyboard.dll", False),
        ("libssl-3-x64.dll", False),
        ("icuuc.dll", False),
        ("mscms.dll", False),
    ],
)
def test_only_what_is_used_goes_in(name, needed):
    assert is_needed(name, f"site-packages/{name}") is needed


@pytest.mark.parametrize("name", ["libQt6Charts.so.6", "Qt6Charts.dll", "QtCharts.abi3.so"])
def test_a_part_of_qt_that_is_only_under_the_gpl_stops_the_build(name):
    with pytest.raises(SystemExit, match=r"LGPL: Qt Charts$"):
        check_qt_licences(["PySide6/Qt6Core.dll", f"PySide6/{name}"])


def test_a_library_that_only_names_its_licence_is_given_the_text():
    notice = notices(["nicknames"], []).partition("\nnicknames ")[2]
    assert "Carlton Northern" in notice and "Apache License" in notice


def test_the_notices_carry_qts_copyright_and_the_libraries_inside_others():
    text = notices([], [])
    owners = "The Qt Company", "Howling Moon", "Behdad Esfahbod", "Philip Hazel", "David Turner"
    assert [owner for owner in owners if owner not in text] == []
