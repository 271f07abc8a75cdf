import { plural } from '../grammar.js';

export const cells = /* @__PURE__ */ plural('en', { one: '# cell', other: '# cells' });
export const chances = /* @__PURE__ */ plural('en', { one: '# chance', other: '# chances' });
export const days = /* @__PURE__ */ plural('en', { one: '# day', other: '# days' });
export const moves = /* @__PURE__ */ plural('en', { one: '# move', other: '# moves' });
export const pips = /* @__PURE__ */ plural('en', { one: '# pip', other: '# pips' });
export const places = /* @__PURE__ */ plural('en', { one: '# place', other: '# places' });
export const times = /* @__PURE__ */ plural('en', { one: 'once', other: '# times' });
export const tiles = /* @__PURE__ */ plural('en', { one: '# tile', other: '# tiles' });
