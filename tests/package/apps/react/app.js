import 'hexacodo/elements';
import { createElement as h, StrictMode, useState } from 'react';

const asProperties = (name, onMove) => ({
  players: ['human', 'easy'],
  names: [name, 'Robot'],
  'onhexacodo-move': onMove,
});

/** When React hydrates a custom element, it sets no property and adds no listener: use text and a ref. */
const asAttributes = (name, onMove) => ({
  players: 'human easy',
  names: `${name}, Robot`,
  ref(board) {
    board.addEventListener('hexacodo-move', onMove);
    return () => board.removeEventListener('hexacodo-move', onMove);
  },
});

function Page({ propsOf }) {
  const [name, setName] = useState('Zoé');
  const [sources, setSources] = useState([]);
  const onMove = ({ detail }) => setSources((earlier) => [...earlier, detail.source]);
  return h(
    'main',
    null,
    h('hexacodo-board', { seed: 7, hints: 'false', ...propsOf(name, onMove) }),
    h('output', { id: 'sources' }, sources.join(' ')),
    h('button', { id: 'rename', onClick: () => setName('Papa') }, 'Rename'),
  );
}

export const clientApp = h(StrictMode, null, h(Page, { propsOf: asProperties }));
export const serverApp = h(StrictMode, null, h(Page, { propsOf: asAttributes }));
