import type { RoomMessages } from '../../locales/room.js';
import type { HexacodoElement } from '../shared/element.js';

export type RoomHost = HexacodoElement & { readonly words: RoomMessages };
