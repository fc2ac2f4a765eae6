// Keeps a student's work on a lesson: every keystroke, under any name, with the clicked answers.

export async function until(found) {
  while (!found()) await new Promise((resume) => setTimeout(resume, 100));
  return found();
}

// Where the page leaves what it has not saved when it is closed. Students have work under this key.
const unsavedKey = (path) => `bouton unsaved ${new URL("../lab/", import.meta.url).pathname}${path}`;

// Returns a function that deletes the student's copy.
export function keepKeystrokes(app, context) {
  const { model } = context;
  let hasChanged = false;
  let isSaving = false;

  // JupyterLab counts as saved even what was typed while it was saving.
  model.contentChanged.connect(() => (hasChanged = true));
  context.saveState.connect((_, state) => {
    isSaving = state === "started";
    if (state === "started") hasChanged = false;
    if (state === "completed" && hasChanged) model.dirty = true;
    if (state === "completed" && !hasChanged) localStorage.removeItem(unsavedKey(context.path));
  });

  // On a slow device an autosave can start before the last has ended. It would then take that one's
  // file for someone else's, and offer to drop the student's work.
  const save = context.save.bind(context);
  let underWay = null;
  context.save = () => (underWay ??= save().finally(() => (underWay = null)));

  // A page that is closing cannot wait for the database, but it can write here.
  function leave() {
    if (model.dirty) localStorage.setItem(unsavedKey(context.path), model.toString());
  }
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", leave);
  const unsaved = localStorage.getItem(unsavedKey(context.path));
  if (unsaved) model.fromString(unsaved);

  return async () => {
    await until(() => !isSaving);
    model.dirty = false;
    localStorage.removeItem(unsavedKey(context.path));
    await app.serviceManager.contents.delete(context.path);
  };
}

// After a renaming, Jupyter would push an address that only a Jupyter server could answer.
export function keepAddress(context) {
  const mend = () => history.replaceState(null, "", `?${new URLSearchParams({ path: context.path })}`);
  context.pathChanged.connect(mend);
  history.pushState = mend;
  // Under a name without this ending, the lesson would open as a page of JSON.
  context.pathChanged.connect((_, path) => path.endsWith(".ipynb") || context.rename(`${path.split("/").pop()}.ipynb`));
}

// The answers go into the notebook's metadata, for the exercise, and under its cell, for a reader.
export function keepAnswers(panel) {
  const { model } = panel.context;
  const kept = () => model.getMetadata("bouton")?.answers ?? {};
  globalThis.boutonWork = {
    recall: (question) => kept()[question],
    async keep(element, { question, answers, is_checked, summary }) {
      model.setMetadata("bouton", { answers: { ...kept(), [question]: { answers, is_checked } } });
      const { outputs } = (await until(() => panel.content.widgets.find(({ node }) => node.contains(element)))).model;
      const text = `Your answers, as they are saved with this lesson:\n${summary || "none yet"}`;
      const record = { output_type: "display_data", data: { "text/plain": text }, metadata: { bouton: question } };
      const at = outputs.toJSON().findIndex(({ metadata }) => metadata?.bouton === question);
      if (at >= 0) outputs.set(at, record);
      else if (summary) outputs.add(record);
    },
  };
}
