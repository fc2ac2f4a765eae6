// Tells whether the kernel is "ready", "busy", "silent" or "gone".

const BUSY_AFTER = 800;
const SILENT_AFTER = 8000;

function watchKernel(model, report) {
  // Only Jupyter gives the kernel's status. Elsewhere a missing answer is the only sign.
  const kernel = model.widget_manager?.kernel;
  let isGone = false;
  let isWaiting = false;
  let timers = [];

  function review() {
    timers.forEach(clearTimeout);
    timers = [];
    report(isGone ? "gone" : "ready");
    if (isGone || !(isWaiting || kernel?.status === "busy")) return;
    timers.push(setTimeout(report, BUSY_AFTER, "busy"));
    if (kernel?.status !== "busy") timers.push(setTimeout(report, SILENT_AFTER, "silent"));
  }

  function onStatus(_, status) {
    isGone ||= ["restarting", "autorestarting", "terminating", "dead"].includes(status);
    review();
  }

  const onDisposed = () => onStatus(kernel, "dead");
  kernel?.statusChanged?.connect(onStatus);
  kernel?.disposed?.connect(onDisposed);
  return {
    asked() {
      if (isWaiting) return;
      isWaiting = true;
      review();
    },
    answered() {
      isWaiting = false;
      review();
    },
    stop() {
      timers.forEach(clearTimeout);
      kernel?.statusChanged?.disconnect(onStatus);
      kernel?.disposed?.disconnect(onDisposed);
    },
  };
}
