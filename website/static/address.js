// The settings in the address, after the #. Their form is released: it may grow, but not change.

export const LONGEST = 4000;
const MODES = ["computer", "second", "friend", "steps", "exercise", "practice"];
export const ASKING_MODES = ["exercise", "practice"];
const KEYS = ["game", "position", "mode", "misere", "ask"];

function quoted(text) {
  return `“${text.length > 40 ? `${text.slice(0, 39)}…` : text}”`;
}

function letters(name) {
  return name.toLowerCase().replace(/[^a-z]/g, "");
}

// The address has the rules before the position, even where the menu names them.
export function withRules({ rules }, position) {
  return rules ? `${rules} ${position}` : position;
}

// Throws an Error whose message says what is wrong. What is left out comes from the first example.
export function readAddress(fragment, games) {
  if (fragment.length > LONGEST) throw Error(`it has more than ${LONGEST.toLocaleString("en")} characters`);
  const given = new URLSearchParams(fragment);
  for (const key of given.keys()) {
    if (!KEYS.includes(key)) throw Error(`${quoted(key)} is not a setting; those are ${KEYS.join(", ")}`);
    if (given.getAll(key).length > 1) throw Error(`it gives ${key} twice`);
  }
  const { game = games[0].game, position, mode = MODES[0], misere = "no", ask = "" } = Object.fromEntries(given);
  const general = games.find((entry) => entry.game === game.toLowerCase());
  const example = general ?? games.find((entry) => letters(entry.name) === letters(game));
  if (!example) throw Error(`there is no game ${quoted(game)}`);
  if (!MODES.includes(mode)) throw Error(`there is no mode ${quoted(mode)}; those are ${MODES.join(", ")}`);
  if (!["yes", "no"].includes(misere)) throw Error(`misere is yes or no, not ${quoted(misere)}`);
  // A name from the menu, such as Kayles, gives the rules too.
  const text = general && position !== undefined ? position : withRules(example, position ?? example.position);
  return { game: example.game, position: text, mode, misere: misere === "yes", ask };
}

export function writeAddress({ game, position, mode, misere, ask }) {
  const given = new URLSearchParams({ game, position });
  if (mode !== MODES[0]) given.set("mode", mode);
  if (misere) given.set("misere", "yes");
  if (ask && ASKING_MODES.includes(mode)) given.set("ask", ask);
  return given.toString();
}
