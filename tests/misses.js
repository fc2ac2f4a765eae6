// The targets of a widget that lie outside their board, or would not get a click at their centre.
(root) =>
  [...root.querySelectorAll(".target")].filter((target) => {
    const spot = target.querySelector(".spot");
    spot.scrollIntoView({ block: "nearest", inline: "nearest" });
    const [box, board] = [spot, target.closest("svg")].map((part) => part.getBoundingClientRect());
    const isInside = board.left <= box.left && box.right <= board.right && board.top <= box.top && box.bottom <= board.bottom;
    return !isInside || !target.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
  }).map((target) => target.dataset.spot);
