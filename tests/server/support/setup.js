// Runs once before the server's tests. If PostgreSQL is asked for and is missing, the run fails.
import { chosenStores } from './chosen-stores.js';
import { startPostgres } from './postgres.js';

export default async function setup(project) {
  const names = chosenStores();
  console.log(`The server's tests run on: ${names.join(', ')}.`);
  if (!names.includes('postgres')) {
    console.log('To run those that need PostgreSQL as well, set STORES=sqlite,postgres.');
    return undefined;
  }
  const postgres = await startPostgres();
  project.provide('postgresUrl', postgres.url);
  return () => postgres.remove();
}
