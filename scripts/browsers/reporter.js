import { relative } from 'node:path';

const SLOWEST_FILES = 10;

function* testsOf(suite, path = []) {
  for (const test of suite?.tests ?? []) yield { ...test, name: [...path, test.name].join(' > ') };
  for (const child of suite?.suites ?? []) yield* testsOf(child, [...path, child.name]);
}

function slowestOf(sessions) {
  const secondsOf = (suite) =>
    [...testsOf(suite)].reduce((sum, { duration = 0 }) => sum + duration / 1000, 0);
  return sessions
    .map((session) => ({ ...session, seconds: Math.round(secondsOf(session.testResults)) }))
    .sort((a, b) => b.seconds - a.seconds)
    .slice(0, SLOWEST_FILES)
    .map(
      ({ testFile, browser, seconds }) =>
        `${relative('tests/browser', testFile)} ${seconds} s in ${browser.name}`,
    );
}

/** Ends the run by naming every skipped test, so that none is skipped in silence, the slowest files and the totals. */
export function closingReporter() {
  return {
    stop({ sessions }) {
      const totals = { passed: 0, failed: 0, skipped: 0 };
      for (const { browser, testResults, passed } of sessions) {
        const tests = [...testsOf(testResults)];
        const skipped = tests.filter((test) => test.skipped);
        const failures = tests.filter((test) => !test.passed && !test.skipped).length;
        for (const { name } of skipped) console.log(`Skipped in ${browser.name}: ${name}`);
        totals.passed += tests.filter((test) => test.passed).length;
        // A file that fails to load has no failing test, but counts as one.
        totals.failed += failures || (passed ? 0 : 1);
        totals.skipped += skipped.length;
      }
      for (const line of slowestOf(sessions)) console.log(`Slowest: ${line}`);
      console.log(`browser: ${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
    },
  };
}
