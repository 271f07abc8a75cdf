import { util } from 'chai';

const pending = [];

/** Runs `undo` when the current test ends. The latest runs first. */
export function afterTest(undo) {
  pending.push(undo);
}

afterEach(async function () {
  // The runner hangs on a failure that holds an element, so what was compared goes to it as text.
  const { err: failure } = this.currentTest;
  for (const side of failure ? ['actual', 'expected'] : [])
    failure[side] = util.inspect(failure[side], false, 4);
  while (pending.length) await pending.pop()();
  localStorage.clear();
  scrollTo(0, 0);
});

/** The runner would count each test that GREP leaves out as a failure. */
function forgetUnrun(suite) {
  suite.tests = suite.tests.filter(({ state }) => state);
  suite.suites.forEach(forgetUnrun);
}

after(function () {
  if (window.mocha.options.grep) forgetUnrun(this.test.parent);
});
