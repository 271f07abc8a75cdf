export * from './board/register.js';
export * from './helper/register.js';
export * from './lesson/register.js';
export * from './puzzle/register.js';
export * from './puzzle-editor/register.js';
export * from './scores/register.js';
export * from './tile/register.js';
