import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { electronPath } from '../../e2e/support/launch.js';
import { SANDBOX_SWITCHES } from '../../scripts/setup/electron.js';
import { ROOT } from '../../scripts/setup/process.js';
import { paintedWhen } from './in-page.js';

export const LINSTOCK = join(ROOT, 'out/main/index.js');
export const BARE = join(ROOT, 'bench/bare/window.js');
const PROBE = join(ROOT, 'bench/support/probe.js');
/** Longer than the store waits before its housekeeping. */
const REST_MS = 2000;
const IDLE_CPU_SECONDS = 0.1;

/** Linstock or the bare window, running under the probe. */
export class Program {
  #waiting = new Map();
  #nextId = 0;

  /**
   * @param {string} entry
   * @param {string} profile
   */
  constructor(entry, profile) {
    this.profile = profile;
    this.startedAt = Date.now();
    this.process = spawn(electronPath(), [...SANDBOX_SWITCHES, PROBE, `--user-data-dir=${profile}`], {
      env: { ...process.env, BENCH_PROGRAM: pathToFileURL(entry).href },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.exited = once(this.process, 'exit');
    this.process.on('message', (reply) => this.#waiting.get(reply.id)(reply));
    this.process.on('exit', () => this.#waiting.forEach((settle) => settle({ error: `${entry} stopped.` })));
  }

  /** Gives one of the probe's orders. */
  async order(order, input) {
    const id = this.#nextId++;
    const { value, error } = await new Promise((resolve) => {
      this.#waiting.set(id, resolve);
      this.process.send({ id, order, input });
    });
    this.#waiting.delete(id);
    if (error) throw new Error(error);
    return value;
  }

  /** Runs a function in the page, where it can use `paintedWhen`. */
  evaluate(work, ...inputs) {
    return this.order('evaluate', `{ ${paintedWhen}; (${work})(...${JSON.stringify(inputs)}) }`);
  }

  /** Makes a call from the page. Gives its value, and the milliseconds until the page had it. */
  async timedCall(name, input = {}) {
    const timed = async (name, input) => {
      const began = performance.now();
      return { ...(await globalThis.linstock.call(name, input)), ms: performance.now() - began };
    };
    const { ok, value, error, ms } = await this.evaluate(timed, name, input);
    if (!ok) throw new Error(`${name}: ${error.message}`);
    return { value, ms };
  }

  async call(name, input) {
    return (await this.timedCall(name, input)).value;
  }

  /** Gives the milliseconds from the start of the process until an element like this was on the screen. */
  async shows(selector) {
    const wait = async (selector) => {
      const paintedAt = await paintedWhen(() => document.querySelector(selector));
      return Date.now() - (performance.now() - paintedAt);
    };
    return (await this.evaluate(wait, selector)) - this.startedAt;
  }

  /** Opens a screen from the rail. */
  goTo(screen) {
    const click = (title) =>
      [...document.querySelectorAll('nav button')].find((button) => button.textContent.includes(title)).click();
    return this.evaluate(click, screen);
  }

  /** Presses a key. Gives the milliseconds until a change in the text of the `selector`'s elements was on the screen. */
  async timedKey(key, selector) {
    const watch = (selector) => {
      const text = () => Array.from(document.querySelectorAll(selector), (element) => element.textContent).join();
      const before = text();
      let pressedAt;
      addEventListener('keydown', (event) => (pressedAt = event.timeStamp), { once: true, capture: true });
      globalThis.keyTime = paintedWhen(() => text() !== before).then((paintedAt) => paintedAt - pressedAt);
    };
    await this.evaluate(watch, selector);
    await this.order('press', key);
    return this.evaluate(() => globalThis.keyTime);
  }

  async cpuSeconds() {
    return (await this.order('metrics')).reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0);
  }

  /** Waits until it has nothing left to do. */
  async rest() {
    for (let used = Infinity; used > IDLE_CPU_SECONDS;) {
      const before = await this.cpuSeconds();
      await delay(REST_MS);
      used = (await this.cpuSeconds()) - before;
    }
  }

  /** Starts a program, and closes its window once `use` has finished with it. */
  static async run(entry, profile, use) {
    const program = new Program(entry, profile);
    try {
      const value = await use(program);
      await program.order('quit');
      await program.exited;
      return value;
    } finally {
      program.process.kill('SIGKILL');
    }
  }
}
