"""What is public is kept for ever, so a change to it must be made on purpose."""

import ast
import inspect
import re
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

import bouton

ROOT = Path(__file__).parent.parent
OPERATORS = re.compile(
    "__(bool|call|contains|eq|getitem|hash|int|iter|len|neg|reversed"
    "|r?(add|mul|pow|sub|truediv|xor))__"
)


def signature(function):
    if (function.__doc__ or "").startswith("Not for direct use"):
        return ""
    bare = [p.replace(annotation=p.empty) for p in inspect.signature(function).parameters.values()]
    return str(inspect.Signature([p for p in bare if p.name not in ("self", "cls")]))


def lines_of_class(name, cls):
    # Members of private bases count as the class's own; a public base lists its members itself.
    own = [cls, *takewhile(lambda base: base.__module__.startswith("bouton."), cls.__mro__[1:])]
    base = cls.__mro__[len(own)]
    makers = [m for m in (cls.__init__, cls.__new__) if m.__qualname__.startswith(own_names(own))]
    yield f"class {name}{signature(makers[0]) if makers else ''}: {base.__name__}"
    members = {member for part in own for member in [*vars(part), *inspect.get_annotations(part)]}
    for member in sorted(members):
        found = getattr(cls, member, None)
        if not member.startswith("_") or (OPERATORS.match(member) and found is not None):
            yield f"    {member}{signature(found) if inspect.isroutine(found) else ''}"


def own_names(classes):
    return tuple(f"{cls.__name__}." for cls in classes)


def listing():
    for name in bouton.__all__:
        public = getattr(bouton, name)
        if inspect.isclass(public):
            yield from lines_of_class(name, public)
        else:
            yield f"def {name}{signature(public)}"


def test_the_python_names_and_signatures():
    """A line may be added to the list, or gain an optional argument. None may go."""
    assert list(listing()) == (ROOT / "tests" / "public_api.txt").read_text("utf-8").splitlines()


def test_type_checkers_and_the_interpreter_see_the_same_names():
    tree = ast.parse(Path(bouton.__file__).with_suffix(".pyi").read_text("utf-8"))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and node.module]
    declared = {node.module: [alias.asname for alias in node.names] for node in imports}
    assert sorted(name for names in declared.values() for name in names) == sorted(bouton.__all__)
    assert {getattr(bouton, name).__module__ for name in bouton.__all__} == {"bouton"}


def test_each_module_can_be_the_first_to_load():
    program = f"""
import sys
for home in {sorted(set(bouton._HOMES.values()))}:
    for name in [name for name in sys.modules if name.startswith("bouton")]:
        if name != "bouton._native":
            del sys.modules[name]
    __import__("bouton" + home)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_manual_names_everything_public():
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    assert [name for name in bouton.__all__ if not re.search(rf"\b{name}\b", manual)] == []
