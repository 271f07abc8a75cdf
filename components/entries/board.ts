// `hexacodo/board`. It loads French, the search, the replay and the dialogs only when they are needed.
import { provideLazyParts } from '../elements/board/on-demand.js';
import { provideLanguage } from '../locales/registry.js';

provideLazyParts(() => import('../elements/board/lazy-parts.js'));
provideLanguage('fr', async () => (await import('../locales/fr.js')).fr);

export * from '../elements/board/register.js';
export { addLanguage } from '../locales/registry.js';
export type { Translation } from '../locales/translation.js';
