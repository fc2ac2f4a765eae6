// Runs the smoke test in Pyodide. Usage: node pyodide.mjs FOLDER_WITH_NODE_MODULES WHEEL...
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, ...wheels] = process.argv.slice(2);
const library = pathToFileURL(resolve(folder, "node_modules/pyodide/pyodide.mjs"));
const pyodide = await (await import(library)).loadPyodide();
await pyodide.loadPackage(wheels.map((wheel) => resolve(wheel)));
try {
  pyodide.runPython(readFileSync(new URL("smoke.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
