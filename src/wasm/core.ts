import text from '../../build/core.wasm?embed';
import { WasmModule } from './module.js';

/** The rules, playouts and the hint solver: see assembly/core.ts. */
export const core: WasmModule = new WasmModule('core', text);
