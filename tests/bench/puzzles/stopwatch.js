// Adds up the time spent inside the exact solver. Import it before the engine first runs.
const { Instance } = WebAssembly;

export const stopwatch = { ms: 0 };

function timed(entry) {
  return () => {
    const start = performance.now();
    const left = entry();
    stopwatch.ms += performance.now() - start;
    return left;
  };
}

WebAssembly.Instance = function (module) {
  const { exports } = new Instance(module);
  return {
    exports: exports.solve
      ? { ...exports, solve: timed(exports.solve), resume: timed(exports.resume) }
      : exports,
  };
};

/** The processor time of this process, which other programs on the machine do not add to. */
export function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
