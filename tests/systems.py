"""What some systems lack, so that a test which needs it is skipped and says why."""

import ctypes
import os

import pytest

UNDER_WINE = os.name == "nt" and hasattr(ctypes.CDLL("ntdll"), "wine_get_version")

needs_chadwick = pytest.mark.skipif(UNDER_WINE, reason="Wine cannot run Chadwick")


def needs_posix(feature):
    return pytest.mark.skipif(os.name != "posix", reason=f"only POSIX has {feature}")


def pdfplumber():
    """Under Wine the test is skipped from here on, so what it did before is still tried."""
    if UNDER_WINE:
        pytest.skip("Wine cannot load pdfplumber")
    import pdfplumber

    return pdfplumber


def open_pdf(path):
    return pdfplumber().open(path)
