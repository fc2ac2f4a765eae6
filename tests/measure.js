// The smallest text and target of a widget, where its boards stand, and how far it sticks out.
(root) => {
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true });
  const hasText = (node) => [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
  const fontSize = (node) => parseFloat(getComputedStyle(node).fontSize) * (node.getScreenCTM?.().a ?? 1);
  const texts = [...root.querySelectorAll("*")].filter((node) => hasText(node) && isShown(node)).map(fontSize);
  for (const image of root.querySelectorAll("img")) {
    const sizes = [...atob(image.src.split(",")[1]).matchAll(/font-size="([\d.]+)"/g)];
    texts.push(...sizes.map((size) => (size[1] * image.width) / image.naturalWidth));
  }
  const controls = [...root.querySelectorAll(".spot, button, input, summary")].filter(isShown);
  const sides = controls.map((node) => node.getBoundingClientRect()).flatMap((box) => [box.width, box.height]);
  // Where each board has its origin, and its zoom, apart from any scrolling.
  const top = root.getBoundingClientRect().y;
  const places = [...root.querySelectorAll(".view")].flatMap((view) => {
    const { a, e, f } = view.querySelector("svg").getScreenCTM();
    const board = view.closest(".board");
    return [a * 100, e + board.scrollLeft, f + board.scrollTop - top];
  });
  const overflow = Math.max(root.scrollWidth - root.clientWidth, root.getBoundingClientRect().right - innerWidth);
  return { text: Math.min(...texts), target: Math.min(...sides), places, overflow };
}
