// Has the unpacked Linux build print cards, far from the checkout and its node_modules.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { SANDBOX_SWITCHES } from './setup/electron.js';
import { withDisplay } from './setup/linux.js';
import { ROOT, say } from './setup/process.js';

const folder = mkdtempSync(join(tmpdir(), 'linstock-package-'));

/** @type {(command: string[], env?: Record<string, string>) => string} */
const output = ([program = '', ...args], env = {}) =>
  execFileSync(program, args, { cwd: folder, env: { ...process.env, ...env }, encoding: 'utf8', timeout: 180_000 });

try {
  cpSync(join(ROOT, 'dist/linux-unpacked'), join(folder, 'app'), { recursive: true });
  const linstock = [join(folder, 'app/linstock'), ...SANDBOX_SWITCHES];

  // No command opens the players' window, so its files are looked for in the archive's index.
  const archive = readFileSync(join(folder, 'app/resources/app.asar'));
  for (const file of ['players.html', 'players.cjs']) assert.ok(archive.includes(`"${file}":{"size"`), file);

  // Without its fuse, this variable would get Node's help in place of ours.
  assert.match(output([...linstock, '--help'], { ELECTRON_RUN_AS_NODE: '1' }), /linstock export INPUT/);

  writeFileSync(join(folder, 'armory.csv'), 'pattern,name\nsaker,Long Meg\ndagg,Černá vdova\n');
  output(withDisplay([...linstock, 'export', 'armory.csv', '--as', 'cards', '--out', 'cards.pdf']));
  const pdf = new Uint8Array(readFileSync(join(folder, 'cards.pdf')));
  const { text: cards } = await extractText(pdf, { mergePages: true });
  assert.match(cards, /Long Meg/i);
  assert.match(cards, /Černá vdova/i);
  say('The packaged app printed its cards.');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
