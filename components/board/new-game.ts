import { html, nothing, type TemplateResult } from 'lit';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../src/limits.js';
import { button, selectField } from '../shared/controls.js';
import { CLOSE, PLAY, PLUS } from '../shared/icons.js';
import type { BoardHost } from './flow.js';
import { HUMAN, playerKinds, type Lineup, type Screen } from './options.js';
import { seatsOf } from './seats.js';
import { boardWords, newGameWords } from './words.js';

/** The panel's own copy of the choices, which it edits in place. */
export type Draft = Omit<Lineup, 'rules'> & Lineup['rules'] & Screen;

const ROUNDS = [1, 2, 3, 4, 5, 6, 8, 10];
const HAND_SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const HOUSE_RULES = {
  contact: ['all', 'any'],
  draw: ['forced', 'free'],
  nextOpener: ['winner', 'rotate'],
  assist: ['targets', 'none'],
  hands: ['hidden', 'open'],
} as const;

export function draftOf({ rules, ...lineup }: Lineup, screen: Screen): Draft {
  return structuredClone({ ...lineup, ...rules, ...screen });
}

function seatRows(host: BoardHost, draft: Draft): TemplateResult[] {
  const words = host.words(newGameWords);
  const { kinds } = host.words(boardWords);
  const { players, names } = draft;
  const remove = (seat: number): void => {
    players.splice(seat, 1);
    names.splice(seat, 1);
    draft.opener = draft.opener === seat ? 0 : draft.opener - Number(draft.opener > seat);
    host.requestUpdate();
  };
  const edit = (list: string[], seat: number) => (event: Event) => {
    list[seat] = (event.target as HTMLInputElement).value;
    host.requestUpdate();
  };
  return seatsOf(host.language, players, []).map(
    ({ avatar, name }, seat) =>
      html`<div class="row seat-row">
        ${avatar}
        <input
          type="text"
          class="grow"
          dir="auto"
          autocomplete="off"
          aria-label=${words.name(seat + 1)}
          placeholder=${name}
          .value=${names[seat] ?? ''}
          @input=${edit(names, seat)}
        />
        <select aria-label=${words.kind(seat + 1)} @change=${edit(players, seat)}>
          ${playerKinds(host.bots).map(
            (kind) =>
              html`<option value=${kind} .selected=${kind === players[seat]}>${kinds[kind] ?? kind}</option>`,
          )}
        </select>
        ${
          players.length > MIN_PLAYERS
            ? button({ icon: CLOSE, label: words.remove(seat + 1), onClick: () => remove(seat) })
            : nothing
        }
      </div>`,
  );
}

export function renderNewGame(host: BoardHost, draft: Draft, onStart: () => void): TemplateResult {
  const words = host.words(newGameWords);
  const field = (key: keyof Draft, label: string, choices: (readonly [unknown, string])[]): TemplateResult =>
    selectField(label, draft[key], choices, (value) => {
      Object.assign(draft, { [key]: value });
      host.requestUpdate();
    });
  const numbers = (values: number[]): [number, string][] => values.map((value) => [value, String(value)]);
  const add = (): void => {
    draft.players.push(HUMAN);
    host.requestUpdate();
  };
  const openers = seatsOf(host.language, draft.players, draft.names).map(
    ({ name }, seat) => [seat, name] as const,
  );
  const rounds = [...new Set([...ROUNDS, draft.rounds ?? 1])].sort((a, b) => a - b);

  return html`${seatRows(host, draft)}
    ${button({ icon: PLUS, label: words.add, text: true, disabled: draft.players.length >= MAX_PLAYERS, onClick: add })}
    ${field('opener', words.opener, openers)}
    ${field('rounds', words.rounds, [[undefined, words.untilStop], ...numbers(rounds)])}
    <details>
      <summary>${words.houseRules}</summary>
      ${field('handSize', words.handSize, numbers(HAND_SIZES))}
      ${(Object.keys(HOUSE_RULES) as (keyof typeof HOUSE_RULES)[]).map((key) => {
        const [label, ...texts] = words[key];
        const choices = HOUSE_RULES[key].map((value, index) => [value, texts[index]!] as const);
        return field(key, label!, choices);
      })}
    </details>
    ${button({ icon: PLAY, label: words.start, part: 'start-button', text: true, primary: true, onClick: onStart })}`;
}
