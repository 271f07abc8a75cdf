import { renderToString } from 'react-dom/server';
import { serverApp } from './app.js';

console.log(renderToString(serverApp));
