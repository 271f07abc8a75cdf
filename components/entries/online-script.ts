// `dist/hexacodo-online.js`: all that the board's script has, the room, and `createRoom` and `joinRoom`.
import { createRoom, joinRoom } from '../../src/online/index.js';
import './board-script.js';
import '../elements/room/register.js';
import { shareEngine } from './global.js';

shareEngine({ createRoom, joinRoom });
