"""Packages that only some calls need."""

import sys


def missing(purpose: str, package: str) -> ImportError:
    if sys.platform == "emscripten":
        return ImportError(f"{purpose} needs {package}, which this page has not loaded")
    return ImportError(f"{purpose} needs {package}: pip install {package}")
