#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HELP, parseCommand } from '#command-line';
import { ensureElectron, SANDBOX_SWITCHES } from '../scripts/setup/electron.js';
import { onScreen, prepareLinux, withDisplay } from '../scripts/setup/linux.js';
import { main, ROOT, run, SetupError } from '../scripts/setup/process.js';

const args = process.argv.slice(2);

/**
 * Help and mistakes are answered here, without waiting for Electron to be fetched.
 * @returns {string}
 */
function commandKind() {
  try {
    return parseCommand(args, false).kind;
  } catch (error) {
    throw new SetupError(error instanceof Error ? error.message : String(error));
  }
}

await main(async () => {
  const kind = commandKind();
  if (kind === 'help') return console.log(HELP);
  if (kind === 'version') return console.log(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
  const electron = await ensureElectron();
  await prepareLinux(electron);
  const command = [electron.executable, ...SANDBOX_SWITCHES, ROOT, ...args];
  // On a server Chromium complains of every desktop service that it misses, which would bury the cause of a failure.
  return run(kind === 'export' ? withDisplay(command.toSpliced(1, 0, '--log-level=3')) : onScreen(command));
});
