"""One worked example, and what to try next. `make demo` runs it."""

from bouton import Nim


def in_columns(nim: Nim) -> list[str]:
    """The heaps and their nim-sum, in binary."""
    return [" ".join(f"{number:03b}") for number in (*nim.heaps, nim.nim_sum)]


position = Nim([3, 4, 5])
move = position.best_move()
assert move is not None
names = [*str(position).splitlines(), "nim-sum"]
rows = zip(names, in_columns(position), in_columns(position.play(move)), strict=True)
table = "\n".join(f"    {name:20}{now:10}{after}" for name, now, after in rows)

print(f"""\
In Nim, two players take turns to take one or more counters from one heap.
Whoever takes the last counter wins. It is your move.

    {"":20}{"now":10}after your move
{table}

Write the heaps in binary. Under each column put 1 if it has an odd number of
ones, and 0 if not. That is the nim-sum, and a move wins if it makes it 0.

So {move}. Any reply makes the nim-sum something other than 0,
and you can always bring it back, until you take the last counter.

Try these next:

    .venv/bin/bouton nim 3 4 5 --play   play this game against the computer
    .venv/bin/bouton nim 12 19 27       see a whole worked solution
    .venv/bin/bouton --help             list the other games
    make lab                            take a tour with pictures and boards""")
