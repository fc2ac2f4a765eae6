// A table to fill in: a menu of values under each number, or a number that is clicked on and off.

function makeCell(part, at, send) {
  if (!part.menu) {
    const control = element("button", { textContent: at });
    control.request = { action: "toggle", part: part.name, at };
    return control;
  }
  const cell = element("label", { textContent: at });
  const menu = cell.appendChild(element("select", { ariaLabel: `The value of ${at}` }));
  menu.append(...part.menu.map((value) => new Option(value)));
  menu.addEventListener("change", () => send({ action: "fill", part: part.name, at, value: menu.value }));
  // A digit chooses a value, and must not also run the notebook's command of that key.
  menu.addEventListener("keydown", (event) => isShortcut(event) || event.stopPropagation());
  return cell;
}

function makeCells(part, send) {
  const cells = element("div", { className: "cells" });
  cells.append(...part.cells.map((_, at) => makeCell(part, at, send)));
  return cells;
}

function showCells(group, part) {
  group.querySelectorAll(".cells button").forEach((control, at) => control.setAttribute("aria-pressed", part.cells[at]));
  group.querySelectorAll(".cells select").forEach((menu, at) => {
    if (!menu.matches(":focus")) menu.value = part.cells[at];
  });
}
