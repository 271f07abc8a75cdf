import type { BoardSave } from '../../models/match/board-save.js';
import { MatchDraft } from '../../models/match/draft.js';
import type { LocalMatch } from '../../models/match/local-match.js';
import { playerKinds } from '../../models/match/options.js';
import { renderNewGame } from '../../views/board/new-game.js';
import type { Dialogs } from '../shared/dialogs.js';
import type { HexacodoElement } from '../shared/element.js';

/** Opens the panel on a copy of the choices, which change nothing until the person starts the match. */
export function openNewGame(
  host: HexacodoElement & { bots?: object },
  dialogs: Dialogs,
  { save, local }: { save: BoardSave; local: LocalMatch },
): void {
  const draft = new MatchDraft({ ...save.nextLineup, ...save.display }, () => host.requestUpdate());
  const onStart = (): void => {
    dialogs.close();
    host.guard(() => local.rematch(draft.choices));
  };
  dialogs.open(
    (words) => words.newGame.title,
    (words) =>
      renderNewGame(words, { draft, kinds: playerKinds(host.bots), endsMatch: local.isUnderWay, onStart }),
  );
}
