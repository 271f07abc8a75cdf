// The room's messages stand apart from the others, so that only a page with a room loads them.
import type { Messages } from './en.js';
import { roomMessages as en } from './en/room.js';
import { roomMessages as fr } from './fr/room.js';
import { baseOf, messagesOf, translated } from './registry.js';

export type RoomMessages = Messages & typeof en;

const BUILT_IN = new Map([['fr', fr]]);
const cache = new WeakMap<Messages, RoomMessages>();

/** The messages of a known language, with those of the room. */
export function roomMessagesOf(language: string): RoomMessages {
  const others = messagesOf(language);
  if (!cache.has(others)) {
    const { room } = translated(BUILT_IN.get(baseOf(language)) ?? en, language);
    cache.set(others, { ...others, room });
  }
  return cache.get(others)!;
}
