import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import { App } from './app.js';

console.log(await renderToString(createSSRApp(App)));
