// Passes the page's questions to Python. The first message brings the downloaded files.

let answer;

function run(script) {
  return import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

async function start({ folder, files }) {
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (address) => new Response(files[String(address).slice(folder.length)], { headers });
  const { loadPyodide } = await run(files["pyodide.mjs"]);
  await run(files["pyodide.asm.js"]);
  const pyodide = await loadPyodide({ indexURL: folder });
  const wheel = files[Object.keys(files).find((name) => name.endsWith(".whl"))];
  pyodide.unpackArchive(await wheel.arrayBuffer(), "wheel");
  answer = pyodide.pyimport("bouton._web").Page().answer;
  return {};
}

self.onmessage = async ({ data }) => {
  try {
    self.postMessage(answer ? JSON.parse(answer(JSON.stringify(data))) : await start(data));
  } catch (error) {
    self.postMessage({ crash: String(error) });
  }
};
