// Downloads Python and our wheel, and runs them in a worker, which can be stopped at any time.

const FOLDER = new URL("../engine/", import.meta.url);

export class Stopped extends Error {}

export class Engine {
  #sizes;
  #onProgress;
  #files = {};
  #arrived = {};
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

  // A file that has arrived, or is on its way, is kept for the next try.
  #file(name, address) {
    const onBytes = (bytes) => {
      this.#arrived[name] += bytes;
      const sum = (sizes) => Object.values(sizes).reduce((total, size) => total + size);
      this.#onProgress(sum(this.#arrived) / sum(this.#sizes));
    };
    if (this.#files[name]) return this.#files[name];
    this.#arrived[name] = 0;
    this.#files[name] = boutonGuard.download(address, { onBytes });
    this.#files[name].catch(() => delete this.#files[name]);
    return this.#files[name];
  }

  // The worker is handed every file, so nothing that it does can wait for the network.
  async #load() {
    const named = async (name) => [name, await this.#file(name, new URL(name, FOLDER))];
    const script = this.#file("worker.js", new URL("worker.js", import.meta.url));
    const [source, ...files] = await Promise.all([script, ...Object.keys(this.#sizes).map(named)]);
    this.#worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
    this.#worker.onerror = ({ message }) => this.stop(Error(message ?? "the worker did not start"));
    this.#worker.onmessage = ({ data }) => (data.crash ? this.stop(Error(data.crash)) : this.#waiting.shift().resolve(data));
    await this.ask({ folder: FOLDER.href, files: Object.fromEntries(files) });
  }
}
