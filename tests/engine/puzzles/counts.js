// Reads what the searches of the puzzles' module have counted. Import it before the engine first runs.
const { Instance } = WebAssembly;
const instances = [];

WebAssembly.Instance = function (module) {
  const instance = new Instance(module);
  if (instance.exports.takeCounts) instances.push(instance.exports);
  return instance;
};

function takeCounts() {
  const counts = { nodes: 0, lookUps: 0, hits: 0 };
  for (const { memory, openInput, outputAddress, takeCounts: write } of instances) {
    openInput();
    write();
    const [nodes, lookUps, hits] = new Uint32Array(memory.buffer, outputAddress(), 3);
    counts.nodes += nodes;
    counts.lookUps += lookUps;
    counts.hits += hits;
  }
  return counts;
}

/** The nodes that some work visits on this thread, its look-ups in a memo, and how many of those hit. */
export function countsOf(work) {
  takeCounts();
  work();
  return takeCounts();
}
