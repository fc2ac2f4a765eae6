// Tells the visitor when a file of the page does not arrive, or arrives damaged. It stands inside
// the page, before all else, since any other file may be the one that fails.
globalThis.boutonGuard = (() => {
  // In seconds: a silence that counts as a failure, a download that shows a slow connection, and a
  // start that is worth a word.
  const STALLED = 12;
  const SLOW_FILE = 4;
  const SLOW_START = 22;
  const NOT_STARTED = "The page has not started yet. A download may have been cut off, or this device may only need more time.";

  const site = JSON.parse(document.currentScript.dataset.site);
  const root = new URL(site.root, location.href);
  const fetchFile = fetch.bind(globalThis);
  const checked = new Set();
  const failed = new Set();
  const running = new Set();
  let quiet = 0;
  let isReady = false;
  let banner = null;

  class DownloadError extends Error {}

  const pathOf = (url) => decodeURIComponent(url.pathname.slice(root.pathname.length));
  const isOurs = (url) => url.href.startsWith(root.href) && Object.hasOwn(site.files, pathOf(url));

  function failure(url, cause) {
    const name = url.pathname.split("/").pop();
    const causes = {
      broken: `The download failed: the connection broke while ${name} was on its way. Check your connection.`,
      stalled: `The download failed: the connection went silent while ${name} was on its way. Check your connection.`,
      refused: `The download failed: the server refused ${name}, or does not have it.`,
      damaged: `The download failed: ${name} arrived damaged. A school's filter or a Wi-Fi login page may have replaced it.`,
    };
    failed.add(url.href);
    return new DownloadError(causes[cause]);
  }

  // Adler-32, as zlib has it. The browser's own hashes need HTTPS, which a school may lack.
  function checksum(chunks) {
    let [low, high] = [1, 0];
    for (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at++) {
        low = (low + chunk[at]) % 65521;
        high = (high + low) % 65521;
      }
    }
    return high * 65536 + low;
  }

  // The whole file, from the browser's cache if it is there, or a DownloadError with the cause.
  async function download(address, { cache = "default", onBytes } = {}) {
    const url = new URL(address, root);
    const job = { patience: new AbortController(), age: 0, silence: 0 };
    const chunks = [];
    let response;
    checked.add(url.href);
    running.add(job);
    try {
      response = await fetchFile(url, { cache: failed.has(url.href) ? "reload" : cache, signal: job.patience.signal });
      const reader = response.body.getReader();
      for (let read; !(read = await reader.read()).done; ) {
        quiet = 0;
        // On a slow connection, the other files may only be waiting for this one.
        for (const waiting of job.age >= SLOW_FILE ? running : [job]) waiting.silence = 0;
        chunks.push(read.value);
        onBytes?.(read.value.length);
      }
    } catch {
      throw failure(url, job.patience.signal.aborted ? "stalled" : "broken");
    } finally {
      running.delete(job);
    }
    if (!response.ok) throw failure(url, "refused");
    // A page cannot hold its own checksum.
    const expected = site.files[pathOf(url)];
    if (expected !== null && checksum(chunks) !== expected) throw failure(url, "damaged");
    failed.delete(url.href);
    return new Blob(chunks);
  }

  // Reads a file that something else has asked for. It is downloaded twice only if the cache has
  // no room for it.
  function check(address) {
    const url = new URL(address, root);
    if (!isOurs(url) || checked.has(url.href)) return;
    download(url, { cache: "force-cache" }).catch((error) => report(error.message));
  }

  // The first cause stays, since later failures follow from it.
  function report(text, isGuess = false) {
    if (banner && !banner.isGuess) return;
    // A style sheet that never comes would keep the browser from showing anything.
    if (!isGuess && document.readyState !== "complete") stop();
    banner?.remove();
    banner = Object.assign(document.createElement("div"), { id: "trouble", isGuess });
    banner.setAttribute("role", "alert");
    banner.style.cssText = "position:fixed;inset:0 0 auto;z-index:99999;padding:0.8em;border-bottom:4px solid #c0391b;background:#fffdf8;color:#22272e;font:16px/1.4 system-ui,sans-serif;overflow-wrap:anywhere";
    banner.append(text, document.createElement("br"), button("Try again", tryAgain), button("Close", close));
    (document.body ?? document.documentElement).append(banner);
  }

  function button(textContent, onclick) {
    const style = "margin:0.5em 0.5em 0 0;padding:0.4em 0.9em;font:inherit";
    return Object.assign(document.createElement("button"), { textContent, onclick, style });
  }

  function close() {
    banner?.remove();
    banner = null;
  }

  // A reload alone would take a damaged file from the cache again.
  async function tryAgain() {
    const afresh = (url) => fetchFile(url, { cache: "reload", signal: AbortSignal.timeout(3000) });
    await Promise.allSettled([...failed].map(afresh));
    location.reload();
  }

  // The seconds are counted, not read off a clock, so that a busy or sleeping device loses none.
  setInterval(() => {
    quiet += 1;
    site.imports.forEach(check);
    for (const tag of document.querySelectorAll("script[src], link[href]")) check(tag.src ?? tag.href);
    for (const job of running) {
      job.age += 1;
      job.silence += 1;
      if (job.silence >= STALLED) job.patience.abort();
    }
    if (quiet === SLOW_START && !isReady) report(NOT_STARTED, true);
  }, 1000);

  // A script may be gone from the page again before the next second.
  new PerformanceObserver((list) => list.getEntries().forEach(({ name }) => check(name))).observe({ type: "resource" });

  globalThis.fetch = (request, options) => {
    const address = request.url ?? request;
    setTimeout(check, 1000, new URL(address, location.href));
    return fetchFile(request, options);
  };

  return {
    DownloadError,
    download,
    report,
    checkPython: () => site.python.forEach(check),
    ready() {
      isReady = true;
      if (banner?.isGuess) close();
    },
  };
})();
