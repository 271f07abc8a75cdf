// Carries from the start the code that `hexacodo/board` loads on demand.
import * as lazyParts from '../elements/board/lazy-parts.js';
import { provideLazyParts } from '../elements/board/on-demand.js';

provideLazyParts(lazyParts);
