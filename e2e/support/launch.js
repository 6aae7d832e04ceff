// eslint-disable-next-line @typescript-eslint/ban-ts-comment -- Tests need no types, but checked scripts import this.
// @ts-nocheck
// Plain JavaScript, so that scripts can drive the app with bare Node just as the tests do.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { _electron } from '@playwright/test';
import { findElectron, SANDBOX_SWITCHES } from '../../scripts/setup/electron.js';
import { ROOT } from '../../scripts/setup/process.js';

const START_TIMEOUT_MS = 120_000;
const ACTION_TIMEOUT_MS = 30_000;

export function electronPath() {
  const electron = findElectron();
  if (!electron) throw new Error('Electron is missing. Run `npm run setup`.');
  return electron.executable;
}

/** Windows holds a database's files for a moment after the process that had them open has ended. */
export function removeFolder(path) {
  rmSync(path, { recursive: true, maxRetries: 20, retryDelay: 100 });
}

/**
 * Runs `linstock ARGS` to its end.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export async function runCli(args, options = {}) {
  const child = spawn(electronPath(), [...SANDBOX_SWITCHES, ROOT, ...args], { timeout: START_TIMEOUT_MS, ...options });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code, stdout, stderr };
}

/** The built app on one profile. `page` and `electron` are new after each start. */
export class Linstock {
  /** @type {import('@playwright/test').Page} */
  page;
  /** @type {import('@playwright/test').ElectronApplication} */
  electron;
  /** @type {Error[]} Uncaught errors of every page, over every start. */
  pageErrors = [];
  /** @type {import('node:child_process').ChildProcess | undefined} */
  #process;

  constructor(profile = mkdtempSync(join(tmpdir(), 'linstock-test-'))) {
    this.profile = profile;
  }

  /** @param {string[]} args */
  async start(args = []) {
    this.electron = await _electron.launch({
      executablePath: electronPath(),
      args: [...SANDBOX_SWITCHES, ROOT, `--user-data-dir=${this.profile}`, ...args],
      chromiumSandbox: SANDBOX_SWITCHES.length === 0,
      timeout: START_TIMEOUT_MS,
    });
    this.#process = this.electron.process();
    const context = this.electron.context();
    context.setDefaultTimeout(ACTION_TIMEOUT_MS);
    context.on('weberror', (error) => this.pageErrors.push(error.error()));
    this.page = await this.#mainPage();
    await this.page.waitForLoadState();
    // Main loses what is evaluated in it while its modules are loading. This call waits for them, and not for the store.
    await this.page.evaluate(() => globalThis.linstock.callBoxed('work.cancel', {}).then(() => null));
    // An error may have been thrown before anything listened.
    this.pageErrors.push(...(await this.page.pageErrors()).filter((error) => !this.pageErrors.includes(error)));
    return this;
  }

  /** Other windows come and go, such as the store's hidden one. */
  async #mainPage() {
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (this.running && Date.now() < deadline) {
      const page = this.electron.windows().find((window) => window.url().includes('/index.html'));
      if (page) return page;
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    throw new Error('The main window did not open.');
  }

  get running() {
    return this.#process?.exitCode === null && this.#process.signalCode === null;
  }

  /** Gives the call's result, whether it is a value or an error. */
  tryCall(name, input = {}) {
    // As JSON, because Playwright's own copying is slow on large values.
    const send = async ([name, json]) => JSON.stringify(await globalThis.linstock.call(name, JSON.parse(json)));
    return this.page.evaluate(send, [name, JSON.stringify(input)]).then(JSON.parse);
  }

  /** Gives the call's value, or throws its error. */
  async call(name, input = {}) {
    const result = await this.tryCall(name, input);
    if (!result.ok) throw new Error(`${name}: ${result.error.code}: ${result.error.message}`);
    return result.value;
  }

  async quit() {
    if (this.running) await this.electron.close();
  }

  /** Ends all of the app's processes at once, with no chance to save. */
  async kill() {
    if (!this.running) return;
    const { pid } = this.#process;
    const exited = once(this.#process, 'exit');
    // Playwright starts the app as the leader of its own process group. taskkill fails if any of it has gone already.
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
    await exited;
  }

  async restart() {
    await this.quit();
    await this.start();
  }

  /** Ends the app and removes its profile. */
  async dispose() {
    await this.kill();
    removeFolder(this.profile);
  }

  /** Answers save dialogs with this path from now on, or cancels them if it is null. */
  answerSave(path) {
    return this.#answer('showSaveDialog', { canceled: path === null, filePath: path ?? '' });
  }

  /** Answers open dialogs with this path from now on, or cancels them if it is null. */
  answerOpen(path) {
    return this.#answer('showOpenDialog', { canceled: path === null, filePaths: path === null ? [] : [path] });
  }

  /** Work that interrupts a busy main is done, but V8 may collect its answer before that can be sent. */
  #doInMain(work, input) {
    return this.electron.evaluate(work, input).catch((error) => {
      if (!error.message.includes('garbage collected')) throw error;
    });
  }

  #answer(method, answer) {
    return this.#doInMain(
      ({ dialog }, [method, answer]) => {
        dialog[method] = async (...args) => {
          globalThis.lastDialog = args.at(-1);
          return answer;
        };
      },
      [method, answer],
    );
  }

  /** The options of the last dialog that was answered, such as its `defaultPath`. */
  lastDialog() {
    return this.electron.evaluate(() => globalThis.lastDialog);
  }

  /** Chooses an action from the native menu. */
  menu(id) {
    return this.#doInMain(({ Menu }, id) => void Menu.getApplicationMenu().getMenuItemById(id).click(), id);
  }

  /**
   * @param {string} path
   * @param {'light' | 'dark'} colorScheme
   */
  async shot(path, colorScheme = 'light') {
    await this.page.emulateMedia({ colorScheme });
    await this.page.screenshot({ path, animations: 'disabled' });
  }
}
