// Runs in the server before its own code, so that a room has the same code and the same deal on each run.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

let code = 27_418_305;
crypto.randomInt = () => code++;
syncBuiltinESMExports();

globalThis.crypto.getRandomValues = (numbers) => numbers.fill(5);
