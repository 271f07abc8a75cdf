// Builds the Wasm modules, the ES entries and the classic script.
import { build } from 'vite';
import { embed } from './plugins/embed.js';

await import('./build-wasm.js');

const common = { configFile: false, logLevel: 'warn', publicDir: false, plugins: [embed()] };

await build({
  ...common,
  build: {
    lib: {
      entry: {
        index: 'src/index.ts',
        elements: 'components/elements.ts',
        board: 'components/board/register.ts',
      },
      formats: ['es'],
    },
    minify: false,
    rolldownOptions: { external: /^lit/ },
  },
});

await build({
  ...common,
  build: {
    lib: {
      entry: 'components/script.ts',
      formats: ['iife'],
      name: 'HexacodoScript',
      fileName: () => 'hexacodo.js',
    },
    emptyOutDir: false,
  },
});
