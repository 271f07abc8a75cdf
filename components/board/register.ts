export { addLanguage, type Translation } from '../shared/language.js';
