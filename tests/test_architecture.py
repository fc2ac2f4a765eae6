"""What docs/architecture.md says of the code, where import-linter cannot see it."""

import ast
import graphlib
import re
from pathlib import Path

import bouton
import pytest
from samples import BY_GAME

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "python" / "bouton"
SHARED = [path for path in PACKAGE.rglob("*.py") if path.relative_to(PACKAGE).parts[0] != "_games"]


def nodes(path):
    return ast.walk(ast.parse(path.read_text("utf-8")))


@pytest.mark.parametrize("path", SHARED, ids=lambda path: str(path.relative_to(PACKAGE)))
def test_shared_code_does_not_ask_which_game_it_has(path):
    classes = {name for name, home in bouton._HOMES.items() if home.startswith("._games.")}
    names = classes | set(BY_GAME) - {"grundy"}  # That is also the name of the value.
    for node in nodes(path):
        assert not (isinstance(node, ast.Constant) and node.value in names)
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("hasattr", "getattr"):
            assert not re.search("move|position|game", ast.unparse(node.args[0]))


def test_the_built_in_games_use_no_hidden_item():
    def source(crate):
        return "".join(path.read_text("utf-8") for path in (ROOT / crate / "src").rglob("*.rs"))

    hidden = re.findall(r"#\[doc\(hidden\)\]\s*pub fn (\w+)", source("nim-core"))
    assert "within_digit_limit" in hidden
    # The text module has a public function with the name of a hidden method.
    assert re.findall(rf"(?<!text::)\b({'|'.join(hidden)})\(", source("nim-variants")) == []


def imports_among_siblings(folder):
    """For each module of a Rust folder, the others that it names through `super`."""
    modules = {path.stem: path.read_text("utf-8") for path in folder.glob("*.rs")}
    homes = {name: name for name in modules}
    for module, names in re.findall(r"\buse (\w+)::([^;]+);", modules.pop("mod")):
        homes |= dict.fromkeys(re.findall(r"\w+", names) if module in modules else (), module)
    for name, source in modules.items():
        code = re.sub("//.*", "", source)
        used = re.findall(r"\w+", " ".join(re.findall(r"super::(\{[^}]*\}|\w+)", code)))
        yield name, {homes[word] for word in used if word in homes} - {name}


@pytest.mark.parametrize("folder", ["core/src/search", "core/src/text", "variants/src/boards"])
def test_the_shared_rust_modules_have_no_circle_of_imports(folder):
    imports = dict(imports_among_siblings(ROOT / f"nim-{folder}"))
    assert any(imports.values())
    graphlib.TopologicalSorter(imports).prepare()
