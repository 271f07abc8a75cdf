// Carries from the start all that `hexacodo/board` loads on demand.
import * as lazyParts from '../elements/board/lazy-parts.js';
import { provideLazyParts } from '../elements/board/on-demand.js';
import '../locales/preload.js';

provideLazyParts(lazyParts);
