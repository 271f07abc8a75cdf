import { removed } from '../../models/data.js';
import type { BoardSave } from '../../models/match/board-save.js';
import type { LocalMatch } from '../../models/match/local-match.js';
import { HUMAN, playerKinds, playersOf } from '../../models/match/options.js';
import type { MatchChoices } from '../../models/match/types.js';
import { renderNewGame } from '../../views/board/new-game.js';
import type { Dialogs } from '../shared/dialogs.js';
import type { HexacodoElement } from '../shared/element.js';

/** Opens the panel on a copy of the choices, which change nothing until the person starts the match. */
export function openNewGame(
  host: HexacodoElement & { bots?: object },
  dialogs: Dialogs,
  { save, local }: { save: BoardSave; local: LocalMatch },
): void {
  let choices: MatchChoices = { ...save.nextLineup, ...save.display };
  const onChange = (changes: Partial<MatchChoices>): void => {
    choices = { ...choices, ...changes };
    host.requestUpdate();
  };
  const onSeatChange = (seat: number, list: 'players' | 'names', value: string): void =>
    onChange({ [list]: choices.players.map((_, at) => (at === seat ? value : (choices[list][at] ?? ''))) });
  const onRemove = (seat: number): void => {
    const { players, names, opener } = choices;
    onChange({
      players: removed(players, seat),
      names: removed(names, seat),
      opener: opener === seat ? 0 : opener - Number(opener > seat),
    });
  };
  const onStart = (): void => {
    dialogs.close();
    host.guard(() => local.rematch(choices));
  };
  dialogs.open(
    (words) => words.newGame.title,
    (words) =>
      renderNewGame(words, {
        choices,
        players: playersOf(choices.players, choices.names),
        kinds: playerKinds(host.bots),
        endsMatch: local.isUnderWay,
        onChange,
        onSeatChange,
        onAdd: () => onChange({ players: [...choices.players, HUMAN] }),
        onRemove,
        onStart,
      }),
  );
}
