export * from './board/register.js';
