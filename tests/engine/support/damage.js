// Small, seeded changes to good input, which reach far deeper than noise does.
const ODD_VALUES = [
  ...[
    undefined,
    null,
    true,
    false,
    NaN,
    Infinity,
    -1,
    -0,
    0,
    0.5,
    1,
    2,
    3,
    6,
    7,
    63,
    64,
    65,
    127,
    128,
    129,
    259,
  ],
  ...[
    2 ** 31,
    2 ** 32 + 1,
    -(2 ** 53),
    5n,
    Symbol('odd'),
    () => 1,
    [],
    [[]],
    Array(6),
    {},
    Object.create(null),
  ],
  ...['', ' ', '1', 'C', 'any', 'free', 'draw', 'pass', '__proto__', 'CCCCCCCCC', '1r0@127,0', '1r0@0,-64'],
  ...[{ kind: 'draw' }, { kind: 'pass' }, { seat: 0, move: { kind: 'draw' } }, { length: 2 }],
];
const ODD_TEXT = [
  ...'0123456789PCpcr@,,--.. ;)"<{\0ßı−\u200b\ud83d',
  '99',
  '1e3',
  'draw ',
  'pass ',
  '-d',
  '-p',
];

const pick = (list, random) => list[random(list.length)];

export function damageText(text, random) {
  const at = random(text.length + 1);
  const length = pick([0, 1, 1, 1, 6, 8], random);
  const insert = pick(
    ['', pick(ODD_TEXT, random), pick(ODD_TEXT, random), text.substr(random(text.length), length)],
    random,
  );
  return text.slice(0, at) + insert + (random(20) ? text.slice(at + length) : '');
}

/** Returns a copy with one thing changed, and sometimes more. */
export function damage(value, random) {
  const damaged = damageOnce(value, random);
  return random(4) ? damaged : damage(damaged, random);
}

function damageOnce(value, random) {
  if (!random(10)) return pick(ODD_VALUES, random);
  if (typeof value === 'string') return damageText(value, random);
  if (typeof value === 'number' && random(2)) return value + random(5) - 2;
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  if (!keys.length) return pick(ODD_VALUES, random);

  const key = pick(keys, random);
  if (!Array.isArray(value)) return { ...value, [key]: damageOnce(value[key], random) };
  const replacement = pick(
    [[], [value[key], value[key]], ...Array(4).fill([damageOnce(value[key], random)])],
    random,
  );
  return value.toSpliced(Number(key), 1, ...replacement);
}
