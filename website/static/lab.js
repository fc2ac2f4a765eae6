// Fits JupyterLite into the site: its theme, and a button that says where a student's work is.

import { keepAddress, keepAnswers, keepKeystrokes, until } from "./saving.js";

const MY_WORK = `
  <p><strong>Your work is saved in this browser, on this device.</strong> Nothing is sent anywhere.
  A lesson that you have renamed is in <a href="../tree/index.html">the list of your files</a>.</p>
  <p>A private window or a shared computer may forget it. Safari may delete it if you stay away from
  this site for a week. So download what you want to keep.</p>
  <form method="dialog">
    <button value="download">Download</button>
    <button value="afresh">Start afresh</button>
    <button>Close</button>
  </form>`;

const STARTING = "Python is starting. This can take half a minute.";
const FORGOTTEN = "Python has started afresh, and has forgotten the cells that you ran.";
const INCOMPLETE = "The download failed: Python has started without some of its files. Check your connection.";
const OLD_BOARD = "To show this board again, run the cells above it and then this one.";
const WIDGET = "application/vnd.jupyter.widget-view+json";

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

function followTheme(app) {
  const chosen = localStorage.getItem("theme");
  const isDark = chosen === "dark" || (chosen !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  return app.commands.execute("apputils:change-theme", { theme: `JupyterLab ${isDark ? "Dark" : "Light"}` });
}

function download(context) {
  const file = new Blob([context.model.toString()], { type: "application/x-ipynb+json" });
  const link = { href: URL.createObjectURL(file), download: context.path.split("/").pop() };
  element("a", link).click();
}

// Without the student's copy, JupyterLite takes the lesson from the server again, if it has one.
async function startAfresh(app, context, deleteWork) {
  if (!confirm(`Delete your work on ${context.path}?`)) return;
  await deleteWork();
  const isOnServer = await app.serviceManager.contents.get(context.path).then(Boolean, () => false);
  if (isOnServer) location.reload();
  else location.assign("../../lessons.html");
}

function offerMyWork(app, context, deleteWork) {
  const dialog = element("dialog", { id: "my-work", innerHTML: MY_WORK });
  document.body.append(dialog);
  document.querySelector(".site-bar").append(element("button", { textContent: "My work", onclick: () => dialog.showModal() }));
  dialog.addEventListener("submit", ({ submitter }) => {
    if (submitter.value === "download") download(context);
    if (submitter.value === "afresh") startAfresh(app, context, deleteWork);
  });
}

// Each visit has a new kernel, so a saved board would say "Loading widget..." for ever.
function replaceOldBoards(cells) {
  const note = { output_type: "display_data", data: { "text/plain": OLD_BOARD }, metadata: {} };
  for (const { outputs } of cells) {
    for (let at = 0; at < outputs?.length; at++) {
      if (WIDGET in outputs.get(at).data) outputs.set(at, note);
    }
  }
}

// A cell that is run alone would miss the names that the cells above it made.
function offerToRunAgain(app, { content }, strip, earlier) {
  async function runAgain() {
    strip.remove();
    // One at a time, since the student's own mistake in one must not stop the others.
    for (const cell of earlier.filter(({ isDisposed }) => !isDisposed)) {
      content.activeCellIndex = content.widgets.indexOf(cell);
      await app.commands.execute("notebook:run-cell");
    }
  }
  const close = element("button", { textContent: "Close", onclick: () => strip.remove() });
  strip.replaceChildren(FORGOTTEN, element("button", { textContent: "Run them again", onclick: runAgain }), close);
}

async function fitLesson(app) {
  await until(() => app.shell.currentWidget?.context?.isReady);
  const panel = app.shell.currentWidget;
  const { context } = panel;
  offerMyWork(app, context, keepKeystrokes(app, context));
  keepAddress(context);
  keepAnswers(panel);
  replaceOldBoards(context.model.cells);
  const earlier = panel.content.widgets.filter(({ model }) => model.executionCount);

  const strip = document.body.appendChild(element("p", { id: "starting", role: "status", textContent: STARTING }));
  boutonGuard.checkPython();
  const kernel = await until(() => context.sessionContext.session?.kernel);
  await kernel.info;
  // Pyodide goes on without a package that did not arrive.
  const reply = await kernel.requestExecute({ code: "__import__('bouton._native'), __import__('anywidget');", store_history: false, silent: true, stop_on_error: false }).done;
  if (reply.content.status !== "ok") boutonGuard.report(INCOMPLETE);
  boutonGuard.ready();
  if (earlier.length) offerToRunAgain(app, panel, strip, earlier);
  else strip.remove();
}

until(() => window.jupyterapp).then(async (app) => {
  await app.restored;
  followTheme(app);
  if (document.body.dataset.notebook === "notebooks") fitLesson(app);
  else boutonGuard.ready();
});
