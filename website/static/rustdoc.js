// Rustdoc follows the choice of light or dark that was made in the manual.
{
  const theme = localStorage.getItem("theme");
  if (["light", "dark"].includes(theme)) document.documentElement.dataset.theme = theme;
}

// The crates' pages name their examples, which the site has on a page of their own.
{
  const examples = new URL("../examples.html", document.currentScript.src);
  addEventListener("DOMContentLoaded", () => {
    for (const code of document.querySelectorAll(".docblock p > code")) {
      if (!code.textContent.startsWith("cargo run --example")) continue;
      const link = Object.assign(document.createElement("a"), { href: examples });
      code.replaceWith(link);
      link.append(code);
    }
  });
}
