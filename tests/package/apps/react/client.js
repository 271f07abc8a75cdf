import { createRoot, hydrateRoot } from 'react-dom/client';
import { clientApp, serverApp } from './app.js';

const target = document.querySelector('#app');
if (target.firstChild) hydrateRoot(target, serverApp);
else createRoot(target).render(clientApp);
