"""Pyodide with our wheel and the kernel's: the lessons and the page to play on share it."""

import hashlib
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

_RUNTIME = ["pyodide.js", "pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip"]
# Pyodide avoids a crash on iPads, which call themselves Macs, by asking for a touch screen.
# A worker cannot tell, so there it is told that there is one.
_FOR_IPADS = "navigator.maxTouchPoints ??= 2;\n"
_KERNEL = "share/jupyter/labextensions/@jupyterlite/pyodide-kernel-extension/static/pypi"


def build(folder: Path, pyodide: Path, wheel: Path, cache: Path) -> dict[str, int]:
    """Gives the size of each file that a first board needs."""
    folder.mkdir(parents=True)
    kernel = [at for at in Path(sys.prefix, _KERNEL).glob("*.whl") if "nbextension" not in at.name]
    for file in *(pyodide / name for name in _RUNTIME), wheel, *kernel, *_pure_wheels(cache):
        shutil.copy(file, folder)
    for loader in folder / "pyodide.js", folder / "pyodide.mjs":
        loader.write_text(_FOR_IPADS + loader.read_text("utf-8"), "utf-8")
    _write_empty_wheel(folder, "sqlite3")  # The kernel asks for it, and does not use it.
    packages = {entry["name"]: entry for entry in map(_entry, sorted(folder.glob("*.whl")))}
    info = json.loads((pyodide / "pyodide-lock.json").read_text())["info"]
    (folder / "pyodide-lock.json").write_text(json.dumps({"info": info, "packages": packages}))
    needed = [*(name for name in _RUNTIME if name != "pyodide.js"), "pyodide-lock.json", wheel.name]
    return {name: (folder / name).stat().st_size for name in needed}


def for_lessons(folder: Path) -> list[str]:
    return sorted(file.name for file in folder.iterdir() if file.name != "pyodide.mjs")


def _pure_wheels(cache: Path) -> list[Path]:
    wanted = Path(__file__).with_name("browser-wheels.txt")
    # A folder for each state of the list, so that no wheel of an earlier one is taken.
    folder = cache / hashlib.sha256(wanted.read_bytes()).hexdigest()[:12]
    options = ["--no-deps", "--only-binary=:all:", "--python-version=3.13", "--platform=any"]
    command = [sys.executable, "-m", "pip", "download", "-q", *options, "-r", wanted, "-d", folder]
    subprocess.run([*map(str, command)], check=True)
    return list(folder.glob("*.whl"))


def _write_empty_wheel(folder: Path, name: str) -> None:
    with zipfile.ZipFile(folder / f"{name}-0-py3-none-any.whl", "w") as wheel:
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: 0\n"
        wheel.writestr(zipfile.ZipInfo(f"{name}-0.dist-info/METADATA"), metadata)


def _entry(wheel: Path) -> dict[str, object]:
    name, version, *_ = wheel.name.split("-")
    return {
        "name": name.lower().replace("_", "-"),
        "version": version,
        "file_name": wheel.name,
        "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        "imports": [],
        "depends": [],
        "install_dir": "site",
        "package_type": "package",
        "unvendored_tests": False,
    }
