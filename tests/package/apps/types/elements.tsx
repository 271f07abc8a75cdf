// What React and Preact have in common. It compiles only if each wrong line is refused.
import { Game, type Move } from 'hexacodo';
import 'hexacodo/elements';
import 'hexacodo/room';

const PLAYERS = ['human', 'easy'] as const;
const moves: Move[] = [];

export const right = [
  <hexacodo-board />,
  <hexacodo-board players="human easy" hand-size="6" hints="off" next-opener="rotate" storage-key="a" />,
  <hexacodo-board players={PLAYERS} handSize={6} hints={false} seed={7} rounds={undefined} />,
  <hexacodo-board game={new Game({ players: 2 })} bots={{ mine: () => ({ kind: 'pass' }) }} />,
  <hexacodo-board key="a" id="b" class="wide" lang="fr" labels="on" style={{ height: 400 }} aria-label="c" />,
  <hexacodo-board onhexacodo-move={({ detail }) => moves.push(detail.move)} />,
  <hexacodo-board
    ref={(board) => void board?.undo()}
    onClick={({ currentTarget }) => currentTarget.undo()}
  />,
  <hexacodo-puzzle kind="bridge" level={2} daily onhexacodo-solved={({ detail }) => detail.hints + 1} />,
  <hexacodo-puzzle level="2" puzzle="p1.text" />,
  <hexacodo-puzzle-editor onhexacodo-edit={({ detail }) => detail.puzzle?.kind} />,
  <hexacodo-helper storage-key="a" />,
  <hexacodo-scores onhexacodo-error={({ detail }) => detail.message.length} />,
  <hexacodo-lesson topic="tactics" />,
  <hexacodo-tile series="3" rotation={2} />,
  <hexacodo-room server="https://play.example.org" watch tab-title="off" />,
];

export const wrong = [
  // @ts-expect-error There is no such mode.
  <hexacodo-board mode="edit" />,
  // @ts-expect-error A size is a number.
  <hexacodo-board hand-size="big" />,
  // @ts-expect-error A switch is on or off.
  <hexacodo-board hints="maybe" />,
  // @ts-expect-error A game has no text form.
  <hexacodo-board game="1r0@0,0" />,
  // @ts-expect-error The name is misspelt.
  <hexacodo-board player="human" />,
  // @ts-expect-error It is a method.
  <hexacodo-board undo={() => undefined} />,
  // @ts-expect-error That event has no such detail.
  <hexacodo-board onhexacodo-move={({ detail }) => detail.totals} />,
  // @ts-expect-error A tile has no such method.
  <hexacodo-tile ref={(tile) => void tile?.undo()} />,
  // @ts-expect-error There is no such level.
  <hexacodo-puzzle level="9" />,
  // @ts-expect-error It is the board's attribute.
  <hexacodo-lesson players="human easy" />,
  // @ts-expect-error It can only be read.
  <hexacodo-room room={undefined} />,
];
