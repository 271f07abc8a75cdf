import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openStore } from '../../server/store/open.js';
import { STORES } from './support/stores.js';

const HOUR = 3_600_000;
const [A, B, C] = ['00000001', '00000002', '00000003'];

async function open(options) {
  const store = await openStore(options);
  onTestFinished(() => store.close());
  return store;
}

/** Lets the clock pass the time of the last write. */
const tick = () => setTimeout(5);

describe.each(STORES)('the store on $name', ({ fresh }) => {
  it('gives back a room exactly as it was written, and nothing for another code', async () => {
    const store = await open(await fresh());
    const data = JSON.stringify({ name: `Zoé 🎲 '); -- {a,"b"} \\ \0 \ud800`, long: 'x'.repeat(300_000) });
    expect(await store.create(A, data)).toBe(true);
    expect(await store.load(A)).toEqual({ version: 1, data });
    expect(await store.save(A, 1, `${data} `)).toBe(true);
    expect(await store.load(A)).toEqual({ version: 2, data: `${data} ` });
    expect(await store.load(B)).toBeUndefined();
  });

  it('gives a code to one room only', async () => {
    const store = await open(await fresh());
    const made = await Promise.all([store.create(A, '0'), store.create(A, '1')]);
    expect(made.toSorted()).toEqual([false, true]);
    expect(await store.load(A)).toEqual({ version: 1, data: String(made.indexOf(true)) });
  });

  it('saves only over the version that was read', async () => {
    const store = await open(await fresh());
    await Promise.all([store.create(A, 'a'), store.create(B, 'b')]);
    await store.save(A, 1, 'second');
    const saves = [
      store.save(A, 1, 'old'),
      store.save(B, 1, 'b2'),
      store.save(A, 3, 'new'),
      store.save(C, 1, 'c'),
    ];
    expect(await Promise.all(saves)).toEqual([false, true, false, false]);
    expect(await store.load(A)).toEqual({ version: 2, data: 'second' });
    expect(await store.load(C)).toBeUndefined();
  });

  it('lets exactly one of several saves of a version stand, in one store or across two', async () => {
    const options = await fresh();
    const [one, two] = [await open(options), await open(options)];
    const codes = Array.from({ length: 40 }, (_, index) => String(10_000_000 + index));
    await Promise.all(codes.map((code) => one.create(code, 'new')));
    for (let version = 1; version <= 20; version++) {
      // The two stores name the rooms in opposite orders, which is how a deadlock would come about.
      const writers = [one, one, two].map((store, writer) => ({ store, data: `${writer} at ${version}` }));
      const saves = writers.flatMap(({ store, data }) =>
        (store === one ? codes : codes.toReversed()).map(async (code) =>
          (await store.save(code, version, data)) ? [{ code, version: version + 1, data }] : [],
        ),
      );
      const winners = (await Promise.all(saves)).flat().sort((a, b) => a.code - b.code);
      expect(winners).toEqual(
        await Promise.all(codes.map(async (code) => ({ code, ...(await two.load(code)) }))),
      );
    }
  });

  it('gives the versions of the rooms that are asked for', async () => {
    const store = await open(await fresh());
    await Promise.all([A, B, '00000004'].map((code) => store.create(code, 'new')));
    await store.save(B, 1, 'second');
    expect(Object.fromEntries(await store.versions([A, B, C]))).toEqual({ [A]: 1, [B]: 2 });
    expect((await store.versions([])).size).toBe(0);
  });

  it('erases an idle room, remembers its code for a time, and then frees the code', async () => {
    const store = await open(await fresh());
    await store.create(A, 'a');
    await tick();
    expect(await store.expire(30 * 24 * HOUR, HOUR)).toBe(0);
    expect(await store.expire(1, HOUR)).toBe(1);
    await tick();
    expect(await store.expire(1, HOUR)).toBe(0);
    expect(await store.load(A)).toBe('expired');
    expect(await store.save(A, 1, 'late')).toBe(false);
    expect(await store.create(A, 'other')).toBe(false);
    expect((await store.versions([A])).size).toBe(0);

    await store.create(B, 'b');
    await tick();
    expect(await store.expire(HOUR, 1)).toBe(0);
    expect(await store.load(A)).toBeUndefined();
    expect(await store.load(B)).toEqual({ version: 1, data: 'b' });
    expect(await store.create(A, 'other')).toBe(true);
  });

  it('lists the processes whose leases have neither run out nor been ended', async () => {
    const options = await fresh();
    const [one, two] = [await open(options), await open(options)];
    expect(await one.renewLease('one', HOUR)).toEqual(['one']);
    expect((await two.renewLease('two', HOUR)).sort()).toEqual(['one', 'two']);
    await one.renewLease('one', 1);
    await tick();
    expect(await two.renewLease('two', HOUR)).toEqual(['two']);
    expect((await one.renewLease('one', HOUR)).sort()).toEqual(['one', 'two']);
    await two.endLease('two');
    expect(await one.renewLease('one', HOUR)).toEqual(['one']);
  });

  it('finishes the writes under way when it closes, and refuses later ones', async () => {
    const options = await fresh();
    const store = await open(options);
    await store.create(A, 'a');
    const creations = Array.from({ length: 20 }, (_, index) =>
      store.create(String(10_000_000 + index), 'new'),
    );
    const writes = Promise.all([store.save(A, 1, 'last'), ...creations]);
    await store.close();
    expect(await writes).not.toContain(false);
    await expect(store.save(A, 2, 'late')).rejects.toThrow();
    await expect(store.load(A)).rejects.toThrow();
    expect(await (await open(options)).load(A)).toEqual({ version: 2, data: 'last' });
  });
});
