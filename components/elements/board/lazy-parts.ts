// What a match can be played without. `hexacodo/board` loads this when it is first asked for: see on-demand.ts.
export { chooseMoveAsync } from '../../../src/solver/bots.js';
export { hintAsync } from '../../../src/solver/hint.js';
export { judgeMoveAsync } from '../../../src/solver/review.js';
export { Replay } from '../../models/replay/replay.js';
export { explainDoubt, renderQuestion } from '../../views/board/tutor.js';
export { planGameHint } from '../../views/hint/game-hint.js';
export { captionOf, renderReplay, replayScene } from '../../views/replay/replay.js';
export { renderComparison, summaryOf } from '../../views/replay/review.js';
export { Dialogs } from '../shared/dialogs.js';
export { openNewGame } from './new-game-dialog.js';
export { PracticeScreen } from './practice-screen.js';
