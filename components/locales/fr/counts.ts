import { plural } from '../grammar.js';

export const cases = /* @__PURE__ */ plural('fr', { one: '#\u00a0case', other: '#\u00a0cases' });
export const chances = /* @__PURE__ */ plural('fr', { one: '#\u00a0chance', other: '#\u00a0chances' });
export const coups = /* @__PURE__ */ plural('fr', { one: '#\u00a0coup', other: '#\u00a0coups' });
export const jours = /* @__PURE__ */ plural('fr', { one: '#\u00a0jour', other: '#\u00a0jours' });
export const pions = /* @__PURE__ */ plural('fr', { one: '#\u00a0pion', other: '#\u00a0pions' });
export const places = /* @__PURE__ */ plural('fr', { one: '#\u00a0place', other: '#\u00a0places' });
export const points = /* @__PURE__ */ plural('fr', { one: '#\u00a0point', other: '#\u00a0points' });
