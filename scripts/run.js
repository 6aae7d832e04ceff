// The work behind the npm scripts. It imports only Node's own modules, since it runs before any library is installed.
import { ensureElectron, linkIntoNpm, SANDBOX_SWITCHES } from './setup/electron.js';
import { unlinkTemporaryClone } from './setup/git-install.js';
import { onScreen, prepareLinux, withDisplay } from './setup/linux.js';
import { ensurePackages, tool } from './setup/packages.js';
import { IS_ROOT, main, ROOT, run, say, SetupError, step } from './setup/process.js';

/**
 * @returns {Promise<import('./setup/electron.js').Electron>}
 */
async function setUp() {
  const electron = await ensureElectron();
  linkIntoNpm(electron);
  await prepareLinux(electron);
  say(`Using Electron ${electron.version} from ${electron.source}.`);
  return electron;
}

/** @type {() => Promise<void>} */
const build = () => step('The build', [...tool('electron-vite'), 'build', '--logLevel', 'warn']);

/** @type {(args: string[]) => Promise<void>} */
const playwright = (args) => step('Playwright', [...tool('@playwright/test', 'playwright'), 'test', ...args]);

/** @type {(...scripts: string[]) => Promise<void>} */
async function inTurn(...scripts) {
  for (const script of scripts) await step(`npm run ${script}`, [`npm run ${script}`], { shell: true });
}

/**
 * Runs a script that drives the built app.
 * @param {string[]} args
 * @returns {Promise<number>}
 */
async function drive(args) {
  await setUp();
  await build();
  return run(withDisplay([process.execPath, ...args]));
}

/** @type {Record<string, (args: string[]) => Promise<number | void>>} */
const TASKS = {
  build,
  async prepare() {
    unlinkTemporaryClone();
    await build();
  },
  setup: async () => void (await setUp()),
  async start(args) {
    const { executable } = await setUp();
    await build();
    // A relative FILE is meant from where npm was run.
    return run(onScreen([executable, ...SANDBOX_SWITCHES, ROOT, ...args]), { cwd: process.env.INIT_CWD });
  },
  async dev(args) {
    const { executable } = await setUp();
    // A PDF takes its fonts from the built pages.
    await build();
    const env = { ...process.env, ELECTRON_EXEC_PATH: executable, ...(IS_ROOT && { NO_SANDBOX: '1' }) };
    return run(onScreen([...tool('electron-vite'), 'dev', '--watch', ...args]), { env });
  },
  async e2e(args) {
    await setUp();
    await build();
    await playwright(args);
  },
  async test() {
    await setUp();
    // Lint uses one core, for about as long as the rest take.
    await Promise.all([inTurn('lint'), inTurn('format:check', 'check', 'unit')]);
    await build();
    await playwright([]);
  },
  async package(args) {
    const { folder, version, source } = await ensureElectron();
    say(`Packaging Electron ${version} from ${source}.`);
    await build();
    // A Mac builds for both architectures, so electron-builder fetches an Electron for each.
    const dist = process.platform === 'darwin' ? [] : [`--config.electronDist=${folder}`];
    const electron = [...dist, ...(version ? [`--config.electronVersion=${version}`] : [])];
    return run([...tool('electron-builder'), '--publish', 'never', ...electron, ...args]);
  },
  bench: (args) => drive(['bench/run.js', ...args]),
  drive,
};

await main(async () => {
  const [name = '', ...args] = process.argv.slice(2);
  const task = TASKS[name];
  if (!task) throw new SetupError(`Choose a task: ${Object.keys(TASKS).join(', ')}.`);
  process.chdir(ROOT);
  await ensurePackages();
  return task(args);
});
