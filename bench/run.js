// `npm run bench [ROW...]`: measures the built app and prints one table. The method is in docs/performance.md.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { main, say, SetupError } from '../scripts/setup/process.js';
import { cards } from './rows/cards.js';
import { command } from './rows/command.js';
import { day } from './rows/day.js';
import { disk } from './rows/disk.js';
import { forecast, suggest } from './rows/forecast.js';
import { log } from './rows/log.js';
import { long } from './rows/long.js';
import { memory } from './rows/memory.js';
import { search } from './rows/search.js';
import { siege } from './rows/siege.js';
import { skirmish } from './rows/skirmish.js';
import { start } from './rows/start.js';
import { players, volley } from './rows/volley.js';
import { withBaseline } from './support/baseline.js';
import { Ground } from './support/ground.js';
import { machine, tableOf } from './support/table.js';

const ROWS = {
  start,
  command,
  search,
  log,
  volley,
  players,
  skirmish,
  siege,
  cards,
  forecast,
  memory,
  suggest,
  day,
  long,
  disk,
};

await main(async () => {
  const { positionals, values } = parseArgs({ allowPositionals: true, options: { keep: { type: 'string' } } });
  const unknown = positionals.find((name) => !Object.hasOwn(ROWS, name));
  if (unknown) throw new SetupError(`There is no row "${unknown}". Choose from: ${Object.keys(ROWS).join(', ')}.`);

  const [load] = loadavg();
  const ground = new Ground(values.keep ?? mkdtempSync(join(tmpdir(), 'linstock-bench-')));
  mkdirSync(ground.folder, { recursive: true });
  const lines = [];
  try {
    for (const name of positionals.length > 0 ? positionals : Object.keys(ROWS)) {
      say(`Measuring ${name}.`);
      lines.push(...(await withBaseline(ground, await ROWS[name](ground))));
    }
  } finally {
    console.log(`\n${tableOf(lines)}\n\n${machine(load)}`);
    if (!values.keep) rmSync(ground.folder, { recursive: true, force: true, maxRetries: 10 });
  }
});
