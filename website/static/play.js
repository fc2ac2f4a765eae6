// The page to play on. It shows the notebook's boards, and knows no rules.

import { readAddress, withRules, writeAddress } from "./address.js";
import { DownloadError, Engine, Stopped } from "./engine.js";
import board from "./widget-board.js";
import exercise from "./widget-exercise.js";
import steps from "./widget-steps.js";

const WIDGETS = { board, exercise, steps };
const SLOW = 700;

const find = (selector) => document.querySelector(selector);
const form = find("#settings");
const { games, downloads } = JSON.parse(form.dataset.site);
const engine = new Engine(downloads, showProgress);

let ask = "";
let closeWidget = () => {};
// Counts what the visitor has started, so that the answer to something earlier is dropped.
let task = 0;
let pending = 0;
let slowTimer;
let lastAction;

function say(text, { kind = "", buttons = [] } = {}) {
  find("#news").textContent = text;
  find("#state").dataset.kind = kind;
  find("#state progress").hidden = kind !== "loading";
  for (const name of ["stop", "retry", "example"]) find(`#${name}`).hidden = !buttons.includes(name);
}

function showProgress(part) {
  const bar = find("#state progress");
  say(part < 1 ? "Downloading the games…" : "Starting…", { kind: "loading" });
  if (part < 1) bar.value = part;
  else bar.removeAttribute("value");
}

function showFailure(error) {
  find("#game").inert = true;
  const cause = error.message.trim().split("\n").at(-1).slice(0, 200);
  let news = `Something went wrong (${cause}). This browser may be short of memory, or too old.`;
  if (error instanceof Stopped) news = "Stopped. A smaller position will be quicker.";
  if (error instanceof DownloadError) news = "The download failed. Check your connection.";
  say(news, { kind: "fault", buttons: error instanceof DownloadError ? ["retry"] : ["retry", "example"] });
}

// Asks the engine, and offers to stop it if the answer is slow to come.
async function asked(question) {
  if (!pending++) slowTimer = setTimeout(say, SLOW, "Working…", { buttons: ["stop"] });
  try {
    return await engine.ask(question);
  } finally {
    if (!--pending) clearTimeout(slowTimer);
    if (!pending && !find("#stop").hidden) say("");
  }
}

function clearGame() {
  task += 1;
  if (pending) engine.stop();
  closeWidget();
  closeWidget = () => {};
  find("#game").replaceChildren();
  find("#game").inert = false;
}

// Replaces whatever is going on by the answer to a new question.
async function begin(question, use) {
  clearGame();
  const mine = task;
  lastAction = () => begin(question, use);
  try {
    say("Starting…", { kind: "loading" });
    await engine.start();
    if (mine !== task) return;
    const answer = await asked(question);
    if (answer.fault) return say(answer.fault, { kind: "fault", buttons: ["example"] });
    say(answer.note ?? "");
    use(answer);
  } catch (error) {
    if (mine === task) showFailure(error);
  }
}

// A widget needs these few things of its model, which in a notebook is the kernel's.
function showWidget({ widget, values, misere }) {
  // The text of the position may say so too.
  form.misere.checked = misere;
  const mine = task;
  let onFrame = () => {};
  const model = {
    // This page says itself when work is slow.
    notices: {},
    get: (name) => (name === "_scale" ? 1 : values[name]),
    on: (_, listener) => (onFrame = listener),
    off: () => (onFrame = () => {}),
    async send(request) {
      try {
        ({ values } = await asked({ action: "request", request }));
        onFrame();
      } catch (error) {
        if (mine === task) showFailure(error);
      }
    },
  };
  closeWidget = WIDGETS[widget].render({ model, el: find("#game") });
}

function chosenEntry() {
  return games[form.entry.selectedIndex];
}

function settingsInForm() {
  const { position, mode, misere } = form.elements;
  const entry = chosenEntry();
  return { game: entry.game, position: withRules(entry, position.value), mode: mode.value, misere: misere.checked, ask };
}

function fillForm(settings) {
  // In the menu, a game's named rules come before its entry for any rules.
  const fits = (entry) => entry.game === settings.game && settings.position.startsWith(withRules(entry, ""));
  form.entry.selectedIndex = games.findIndex(fits);
  form.position.value = settings.position.slice(withRules(chosenEntry(), "").length);
  form.mode.value = settings.mode;
  form.misere.checked = settings.misere;
  form.misere.disabled = chosenEntry().misere === false && !settings.misere;
  find("#help").textContent = chosenEntry().help;
  ask = settings.ask;
}

function openAddress() {
  let settings;
  try {
    settings = readAddress(location.hash.slice(1), games);
  } catch (error) {
    clearGame();
    const news = `This address cannot be read: ${error.message}. Choose a game above.`;
    return say(news, { kind: "fault", buttons: ["example"] });
  }
  fillForm(settings);
  return begin({ action: "open", ...settings }, showWidget);
}

// Everything goes through the address, so a link always gives what its sender saw.
function go(changes = {}) {
  const fragment = `#${writeAddress({ ...settingsInForm(), ...changes })}`;
  if (fragment !== location.hash) history.pushState(null, "", fragment);
  return openAddress();
}

async function goAndShow(changes) {
  await go(changes);
  find("#game").scrollIntoView({ block: "nearest" });
}

const example = () => withRules(chosenEntry(), chosenEntry().position);
const useExample = () => go({ position: example(), misere: false, ask: "" });

// The question goes too, since misère play has no Grundy value to ask for.
function switchPlay() {
  go({ position: settingsInForm().position.replace(/\s+mis[eè]re\b/i, ""), ask: "" });
}

function makeUp() {
  begin({ action: "make up", ...settingsInForm(), example: example(), sizes: chosenEntry().random ?? {} }, goAndShow);
}

form.entry.replaceChildren(...games.map(({ name }) => new Option(name)));
fillForm(readAddress("", games));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  goAndShow();
});
form.entry.addEventListener("change", useExample);
form.mode.addEventListener("change", () => go());
form.misere.addEventListener("change", switchPlay);
find("#random").addEventListener("click", makeUp);
find("#example").addEventListener("click", useExample);
find("#retry").addEventListener("click", () => lastAction());
find("#stop").addEventListener("click", () => engine.stop());
addEventListener("hashchange", ({ oldURL }) => {
  // The theme's own links, such as "Skip to content", point into the page, and must not lose the game.
  if (document.getElementById(location.hash.slice(1))) history.replaceState(null, "", oldURL);
  else openAddress();
});
openAddress();
