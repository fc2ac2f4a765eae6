// Fits a board into the window, and scrolls it to what the player has to see.

// The least width, in ems, of the words and buttons that stand beside a board.
const SIDE = 25;

function centre(target) {
  const box = target.querySelector(".spot").getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

// The target nearest to a point, and on one side of it if a direction is given.
function nearest(targets, [x, y], [right, down] = [0, 0]) {
  const cost = (target) => {
    const [dx, dy] = centre(target).map((value, axis) => value - [x, y][axis]);
    if (!right && !down) return Math.hypot(dx, dy);
    const ahead = dx * right + dy * down;
    return ahead > 1 ? ahead + 3 * Math.abs(dx * down - dy * right) : Infinity;
  };
  const ranked = targets.map((target) => [cost(target), target]).sort((a, b) => a[0] - b[0]);
  return ranked.find(([distance]) => distance < Infinity)?.[1];
}

// Puts the rest beside the board if its widest panel leaves room, and notes what width it has.
function arrange(root, panels) {
  const board = root.querySelector(".board");
  const em = parseFloat(getComputedStyle(root).fontSize);
  const beside = root.clientWidth - SIDE * em;
  const isBeside = panels.length > 0 && beside >= Math.max(...panels.map(({ fit }) => fit[0])) * (em / 14);
  root.classList.toggle("beside", isBeside);
  root.style.setProperty("--across", `${isBeside ? beside : board.offsetWidth}px`);
  const overflows = board.scrollWidth > board.clientWidth + 1 || board.scrollHeight > board.clientHeight + 1;
  root.classList.toggle("scrolls", overflows);
}

// Scrolls the board, and never the page, by as little as shows a shape and a little around it.
function scrollBoardTo(board, shape) {
  const [outer, inner] = [board, shape].map((each) => each.getBoundingClientRect());
  const shift = (start, size, room) => {
    const spare = Math.max(0, Math.min(40, (room - size) / 2));
    return Math.min(start - spare, Math.max(0, start + size + spare - room));
  };
  board.scrollBy(shift(inner.x - outer.x, inner.width, board.clientWidth), shift(inner.y - outer.y, inner.height, board.clientHeight));
}

function keepATargetInSight(board) {
  const box = board.getBoundingClientRect();
  const targets = [...board.querySelectorAll(".target")];
  const isInSight = ([x, y]) => box.left < x && x < box.right && box.top < y && y < box.bottom;
  if (!targets.length || targets.map(centre).some(isInSight)) return;
  const target = nearest(targets, [box.x + box.width / 2, box.y + box.height / 2]);
  // The furthest comes first, so that all the targets are shown if they fit.
  const distance = (other) => Math.hypot(...centre(other).map((value, axis) => value - centre(target)[axis]));
  const furthest = targets.reduce((best, other) => (distance(other) > distance(best) ? other : best));
  for (const each of [furthest, target]) scrollBoardTo(board, each.querySelector(".spot"));
}

// Python marks the last move, a hint or the piece to move. Of several, the last matters most.
function showWhatIsInPlay(board) {
  keepATargetInSight(board);
  for (const shape of board.querySelectorAll(".in-play")) scrollBoardTo(board, shape);
}

// A target also covers all that its move would change, but only its spot has to be seen.
function bringIntoView(control) {
  (control.querySelector(".spot") ?? control).scrollIntoView({ block: "nearest", inline: "nearest" });
}

// Scrolls the page, if it must, to show the board with the status and the controls.
function showScreen(root) {
  const parts = [".desk", ".board", ".screen .head"].map((part) => root.querySelector(part));
  for (const part of parts) part?.scrollIntoView({ block: "nearest" });
}
