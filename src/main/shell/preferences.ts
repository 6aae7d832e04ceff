import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { printSettingsSchema } from '../../shared/model/printing';
import { logError } from './error-log';

const bounds = z.object({ x: z.int32(), y: z.int32(), width: z.int32(), height: z.int32() });

const schema = z
  .object({
    /** The window's corner and the size of its content, when it is neither maximized nor full screen. */
    bounds,
    maximized: z.boolean(),
    players: z.object({ bounds, fullScreen: z.boolean(), displays: z.int() }),
    /** Where the last file was opened or saved. */
    folder: z.string(),
    print: printSettingsSchema,
    /** Every figure on screen is marked with its source. */
    sourceMarks: z.boolean(),
  })
  .partial();

/** Habits of this computer, which belong to no campaign. */
export type Preferences = z.infer<typeof schema>;

const path = (): string => join(app.getPath('userData'), 'window.json');

export function readPreferences(): Preferences {
  try {
    return schema.parse(JSON.parse(readFileSync(path(), 'utf8')));
  } catch {
    // Missing or damaged, the defaults will do.
    return {};
  }
}

export function remember(changes: Preferences): void {
  try {
    const draft = `${path()}.draft`;
    writeFileSync(draft, JSON.stringify({ ...readPreferences(), ...changes }));
    renameSync(draft, path());
  } catch (error) {
    logError(app.getPath('userData'), error);
  }
}
