import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { multiply } from './multiply.js';
import { GUNS, playCampaign } from './play.js';
import { BARE, LINSTOCK, Program } from './program.js';

export const SMALL = 100;
export const LARGE = 10_000;
export const SIZES = [SMALL, 1000, LARGE];

export const GUN_ROW = '[role=option]';

/** The files and profiles that the rows are measured on. Each is made when it is first asked for. */
export class Ground {
  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
  }

  path(name) {
    return join(this.folder, name);
  }

  async #made(name, make) {
    const path = this.path(name);
    if (!existsSync(path)) await make(path);
    return path;
  }

  /** A campaign file with so many guns, and ten log entries to a gun. */
  async file(guns) {
    const played = await this.#made('played.linstock', (path) =>
      this.onEmptyProfile(async (app) => {
        await playCampaign(app);
        await app.order('answerSave', path);
        await app.call('files.export');
      }),
    );
    return this.#made(`${guns}.linstock`, (path) =>
      writeFileSync(path, JSON.stringify(multiply(JSON.parse(readFileSync(played, 'utf8')), guns / GUNS))),
    );
  }

  /** A profile with that campaign open and backed up, as a DM would have left it. */
  async profile(guns) {
    const path = await this.file(guns);
    return this.#made(`profile-${guns}`, (profile) =>
      Program.run(LINSTOCK, profile, async (app) => {
        await app.call('files.open', { path });
        await app.call('backups.take');
        await app.rest();
      }),
    );
  }

  onEmptyProfile(use) {
    return Program.run(LINSTOCK, this.#scratch(), use);
  }

  /** Opens the armory on a copy of the profile, so that no row changes what the next one measures. */
  async inArmory(guns, use) {
    const profile = await this.profile(guns);
    const copy = this.#scratch();
    cpSync(profile, copy, { recursive: true });
    return Program.run(LINSTOCK, copy, async (app) => {
      await app.shows(GUN_ROW);
      await app.shows('[aria-label=Selected] svg');
      return use(app);
    });
  }

  inBareWindow(use) {
    return Program.run(BARE, this.path('profile-bare'), use);
  }

  #scratch() {
    const path = this.path('scratch');
    rmSync(path, { recursive: true, force: true });
    return path;
  }
}
