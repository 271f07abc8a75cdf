import { createApp, createSSRApp } from 'vue';
import { App } from './app.js';

const target = document.querySelector('#app');
(target.firstChild ? createSSRApp : createApp)(App).mount(target);
