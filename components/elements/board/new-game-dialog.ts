import { removed } from '../../models/data.js';
import type { BoardSave } from '../../models/match/board-save.js';
import { asKind, canDealEvenly, kindOf, roundsOnOffer } from '../../models/match/fairness.js';
import type { LocalMatch } from '../../models/match/local-match.js';
import { HUMAN, playerKinds, playersOf } from '../../models/match/options.js';
import type { MatchChoices, MatchKind } from '../../models/match/types.js';
import { renderNewGame } from '../../views/board/new-game.js';
import type { Dialogs } from '../shared/dialogs.js';
import type { HexacodoElement } from '../shared/element.js';

/** Opens the panel on a copy of the choices, which change nothing until the person starts the match. */
export function openNewGame(
  host: HexacodoElement & { bots?: object },
  dialogs: Dialogs,
  { save, local }: { save: BoardSave; local: LocalMatch },
): void {
  // The kind of match is laid over what the person has entered, so that trying one loses nothing.
  let entered: MatchChoices = { ...save.nextLineup, ...save.display };
  let kind = kindOf(entered);
  let choices = entered;
  const onKind = (picked?: MatchKind): void => {
    choices = asKind(entered, picked);
    kind = kindOf(choices);
    host.requestUpdate();
  };
  const onChange = (changes: Partial<MatchChoices>): void => {
    const leavesKind = 'nextOpener' in changes || 'deal' in changes;
    entered = { ...(leavesKind ? choices : entered), ...changes };
    onKind(leavesKind ? undefined : kind);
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
        kind,
        rounds: roundsOnOffer(choices, kind),
        canDealEvenly: canDealEvenly(choices),
        onKind,
        endsMatch: local.isUnderWay,
        onChange,
        onSeatChange,
        onAdd: () => onChange({ players: [...choices.players, HUMAN] }),
        onRemove,
        onStart,
      }),
  );
}
