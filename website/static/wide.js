// Says so where a picture or a table is wider than the page, since a phone shows no scroll bar.
addEventListener("load", () => {
  const mark = ({ target }) => target.classList.toggle("is-cut", target.scrollWidth > target.clientWidth + 1);
  const resizes = new ResizeObserver((entries) => requestAnimationFrame(() => entries.forEach(mark)));
  for (const part of document.querySelectorAll(".cell_output :is(.scrolls, .text_html), .table-wrapper")) resizes.observe(part);
});
