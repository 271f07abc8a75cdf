function* testsOf(suite, path = []) {
  for (const test of suite?.tests ?? []) yield { ...test, name: [...path, test.name].join(' > ') };
  for (const child of suite?.suites ?? []) yield* testsOf(child, [...path, child.name]);
}

/** Ends the run by naming every skipped test, so that none is skipped in silence, and with the totals. */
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
      console.log(`browser: ${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
    },
  };
}
