// Downloads Python and our wheel, and runs them in a worker, which can be stopped at any time.

const FOLDER = new URL("../engine/", import.meta.url);
// A download that brings nothing for so many milliseconds has failed.
const STALLED = 30_000;

export class DownloadError extends Error {}
export class Stopped extends Error {}

async function download(name, size, report) {
  const patience = new AbortController();
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => patience.abort(), STALLED);
  };
  const counting = new TransformStream({
    transform(chunk, onward) {
      wait();
      report(chunk.length);
      onward.enqueue(chunk);
    },
  });
  try {
    wait();
    const response = await fetch(new URL(name, FOLDER), { signal: patience.signal });
    const file = await new Response(response.body.pipeThrough(counting)).arrayBuffer();
    // A school's filter may answer with a page of its own.
    if (response.ok && file.byteLength === size) return file;
  } catch {
    // The message below says all that a visitor can use.
  } finally {
    clearTimeout(timer);
  }
  throw new DownloadError(name);
}

export class Engine {
  #sizes;
  #onProgress;
  #files = {};
  #started = null;
  #worker = null;
  #waiting = [];

  // `onProgress` is given the part that has been downloaded, from 0 to 1.
  constructor(sizes, onProgress) {
    this.#sizes = sizes;
    this.#onProgress = onProgress;
  }

  // Resolves once questions can be asked. After a failure or a stop, it starts afresh.
  start() {
    this.#started ??= this.#load().catch((error) => {
      this.stop();
      throw error;
    });
    return this.#started;
  }

  // The worker answers in the order in which it is asked.
  ask(question) {
    return new Promise((resolve, reject) => {
      if (!this.#worker) return reject(new Stopped());
      this.#waiting.push({ resolve, reject });
      this.#worker.postMessage(question);
    });
  }

  stop(reason = new Stopped()) {
    this.#worker?.terminate();
    this.#worker = this.#started = null;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  async #load() {
    const missing = Object.entries(this.#sizes).filter(([name]) => !this.#files[name]);
    const total = missing.reduce((sum, [, size]) => sum + size, 0);
    let done = 0;
    const report = (bytes) => this.#onProgress((done += bytes) / total);
    const downloads = missing.map(async ([name, size]) => (this.#files[name] = await download(name, size, report)));
    // All must have ended, or one would go on reporting over the news of a failure.
    await Promise.allSettled(downloads);
    await Promise.all(downloads);
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.stop(new DownloadError("worker.js"));
    this.#worker.onmessage = ({ data }) => {
      if (data.crash) this.stop(data.isDownload ? new DownloadError(data.crash) : Error(data.crash));
      else this.#waiting.shift().resolve(data);
    };
    await this.ask({ folder: FOLDER.href, files: this.#files });
  }
}
