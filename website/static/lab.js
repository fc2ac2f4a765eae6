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

const STARTING = "Python is starting. This can take half a minute.";
const WIDGET = "application/vnd.jupyter.widget-view+json";

async function until(found) {
  while (!found()) await new Promise((resume) => setTimeout(resume, 100));
  return found();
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

function offerMyWork(app, context) {
  const dialog = Object.assign(document.createElement("dialog"), { id: "my-work", innerHTML: MY_WORK });
  const button = Object.assign(document.createElement("button"), { textContent: "My work" });
  document.body.append(dialog);
  document.querySelector(".site-bar").append(button);
  button.addEventListener("click", () => dialog.showModal());
  dialog.addEventListener("submit", ({ submitter }) => {
    if (submitter.value === "download") download(context);
    if (submitter.value === "afresh") startAfresh(app, context);
  });
}

// Each visit has a new kernel, so a saved board would say "Loading widget..." for ever.
function replaceOldBoards(cells) {
  const note = { output_type: "display_data", data: { "text/plain": "Run this cell to show its board." }, metadata: {} };
  for (const { outputs } of cells) {
    for (let at = 0; at < outputs?.length; at++) {
      if (WIDGET in outputs.get(at).data) outputs.set(at, note);
    }
  }
}

async function fitLesson(app) {
  const starting = Object.assign(document.createElement("p"), { id: "starting", role: "status", textContent: STARTING });
  await until(() => app.shell.currentWidget?.context?.isReady);
  const { context } = app.shell.currentWidget;
  offerMyWork(app, context);
  replaceOldBoards(context.model.cells);
  document.body.append(starting);
  const kernel = await until(() => context.sessionContext.session?.kernel);
  await kernel.info;
  starting.remove();
}

until(() => window.jupyterapp).then(async (app) => {
  await app.restored;
  followTheme(app);
  if (document.body.dataset.notebook === "notebooks") fitLesson(app);
});
