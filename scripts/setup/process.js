import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const IS_ROOT = process.getuid?.() === 0;

/** A failure that the user can act on, shown without a stack. */
export class SetupError extends Error {}

/**
 * Set-up speaks on standard error, which leaves standard output to the app.
 * @param {string} message
 * @returns {void}
 */
export function say(message) {
  console.error(`linstock: ${message}`);
}

/**
 * @param {string} program
 * @returns {boolean}
 */
export function onPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/**
 * Runs a program to its end and gives its exit code.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function run([program = '', ...args], options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { stdio: 'inherit', ...options });
    /** @type {(signal: NodeJS.Signals) => void} */
    const forward = (signal) => void child.kill(signal);
    process.on('SIGTERM', forward);
    child.on('error', (error) => reject(new SetupError(`Could not run ${program}: ${error.message}`)));
    child.on('exit', (code) => {
      process.off('SIGTERM', forward);
      resolve(code ?? 1);
    });
  });
}

/**
 * Like `run`, but a failure stops everything.
 * @param {string} what
 * @param {string[]} command
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function step(what, command, options) {
  if ((await run(command, options)) !== 0) throw new SetupError(`${what} failed.`);
}

/**
 * Runs a script's work, and exits with the code that it gives.
 * @param {() => Promise<number | void>} work
 * @returns {Promise<void>}
 */
export async function main(work) {
  // Editors built on Electron leave this set in their terminals, and it would turn Electron into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  try {
    process.exitCode = (await work()) ?? 0;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
