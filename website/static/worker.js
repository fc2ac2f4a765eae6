// Passes the page's questions to Python. The first message brings the downloaded files.

let answer;

async function start({ folder, files }) {
  const fetchFromServer = self.fetch;
  self.fetch = async (address, options) => {
    const file = files[String(address).slice(folder.length)];
    const headers = { "Content-Type": "application/wasm" };
    return file ? new Response(file, { headers }) : fetchFromServer(address, options);
  };
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: folder });
  pyodide.unpackArchive(files[Object.keys(files).find((name) => name.endsWith(".whl"))], "wheel");
  answer = pyodide.pyimport("bouton._web").Page().answer;
  return {};
}

self.onmessage = async ({ data }) => {
  try {
    self.postMessage(answer ? JSON.parse(answer(JSON.stringify(data))) : await start(data));
  } catch (error) {
    // A browser reports a file that it could not fetch as a TypeError.
    self.postMessage({ crash: String(error), isDownload: !answer && error instanceof TypeError });
  }
};
