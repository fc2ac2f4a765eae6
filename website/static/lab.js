// Fits JupyterLite into the site: its theme, and a button that says where a student's work is.

const MY_WORK = `
  <p><strong>Your work is saved in this browser, on this device</strong>, every few seconds. Nothing is
  sent anywhere. After a reload, run the cells again.</p>
  <p>A private window or a shared computer may forget it, so download what you want to keep.</p>
  <form method="dialog">
    <button value="download">Download</button>
    <button value="afresh">Start afresh</button>
    <button>Close</button>
  </form>`;

async function application() {
  while (!window.jupyterapp) await new Promise((resume) => setTimeout(resume, 100));
  await window.jupyterapp.restored;
  return window.jupyterapp;
}

function followTheme(app) {
  const chosen = localStorage.getItem("theme");
  const isDark = chosen === "dark" || (chosen !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  return app.commands.execute("apputils:change-theme", { theme: `JupyterLab ${isDark ? "Dark" : "Light"}` });
}

async function download(context) {
  await context.save();
  const file = new Blob([context.model.toString()], { type: "application/x-ipynb+json" });
  const link = { href: URL.createObjectURL(file), download: context.path.split("/").pop() };
  Object.assign(document.createElement("a"), link).click();
}

// Without the student's copy, JupyterLite takes the lesson from the server again.
async function startAfresh(app, context) {
  if (!confirm(`Delete your work on ${context.path}?`)) return;
  await context.save();
  await app.serviceManager.contents.delete(context.path);
  location.reload();
}

function offerMyWork(app) {
  const dialog = Object.assign(document.createElement("dialog"), { id: "my-work", innerHTML: MY_WORK });
  const button = Object.assign(document.createElement("button"), { textContent: "My work" });
  document.body.append(dialog);
  document.querySelector(".site-bar").append(button);
  button.addEventListener("click", () => dialog.showModal());
  dialog.addEventListener("submit", ({ submitter }) => {
    const { context } = app.shell.currentWidget;
    if (submitter.value === "download") download(context);
    if (submitter.value === "afresh") startAfresh(app, context);
  });
}

application().then((app) => {
  followTheme(app);
  if (document.body.dataset.notebook === "notebooks") offerMyWork(app);
});
