// `hexacodo/elements`.
import '../locales/preload.js';
import './preload.js';

export * from '../elements/board/register.js';
export * from '../elements/helper/register.js';
export * from '../elements/lesson/register.js';
export * from '../elements/puzzle/progress.js';
export * from '../elements/puzzle/register.js';
export * from '../elements/puzzle-editor/register.js';
export * from '../elements/scores/register.js';
export * from '../elements/tile/register.js';
export { addLanguage } from '../locales/registry.js';
export type { Translation } from '../locales/translation.js';
