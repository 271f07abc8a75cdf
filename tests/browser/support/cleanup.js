const pending = [];

/** Runs `undo` when the current test ends. The latest runs first. */
export function afterTest(undo) {
  pending.push(undo);
}

afterEach(async () => {
  while (pending.length) await pending.pop()();
  localStorage.clear();
  scrollTo(0, 0);
});
