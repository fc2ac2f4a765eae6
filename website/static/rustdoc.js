// Rustdoc follows the choice of light or dark that was made in the manual.
{
  const theme = localStorage.getItem("theme");
  if (["light", "dark"].includes(theme)) document.documentElement.dataset.theme = theme;
}
