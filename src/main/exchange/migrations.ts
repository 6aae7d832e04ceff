export type Migration = (campaign: unknown) => unknown;

/** The first turns a campaign of format 1 into format 2, and so on. Adding one raises the format's number. */
const MIGRATIONS: readonly Migration[] = [];

export const FILE_VERSION = MIGRATIONS.length + 1;

export function migrate(campaign: unknown, version: number, migrations = MIGRATIONS): unknown {
  return migrations.slice(version - 1).reduce((older, step) => step(older), campaign);
}
