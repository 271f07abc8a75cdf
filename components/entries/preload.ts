// Carries from the start all that `hexacodo/board` loads on demand.
import * as extras from '../elements/board/extras.js';
import { provideExtras } from '../elements/board/on-demand.js';
import '../locales/preload.js';

provideExtras(extras);
