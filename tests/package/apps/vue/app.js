import 'hexacodo/elements';
import { h, ref } from 'vue';

export const App = {
  setup() {
    const name = ref('Zoé');
    const sources = ref([]);
    return () =>
      h('main', [
        h('hexacodo-board', {
          players: ['human', 'easy'],
          names: [name.value, 'Robot'],
          seed: 7,
          hints: 'false',
          onHexacodoMove: ({ detail }) => sources.value.push(detail.source),
        }),
        h('output', { id: 'sources' }, sources.value.join(' ')),
        h('button', { id: 'rename', onClick: () => (name.value = 'Papa') }, 'Rename'),
      ]);
  },
};
