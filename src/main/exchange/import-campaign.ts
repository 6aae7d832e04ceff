import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../shared/limits';
import type { CampaignData } from '../../shared/model/campaign';
import type { LibraryInTurn } from '../campaign/library';

/** Adds the campaign beside the others and opens it. If its name is taken, `word` tells it apart. Gives the name. */
export async function addBeside(library: LibraryInTurn, data: CampaignData, word: string): Promise<string> {
  const taken = new Set((await library.list()).filter(({ deleted }) => !deleted).map(({ name }) => name));
  let { name } = data.header;
  for (let copy = 1; taken.has(name); copy++) {
    const suffix = ` (${word}${copy > 1 ? ` ${copy}` : ''})`;
    name = data.header.name.slice(0, LIMITS.nameLength - suffix.length) + suffix;
  }
  await library.create({ ...data, header: { ...data.header, name } });
  return name;
}

/** Never overwrites, and makes no second copy of a campaign that is already here unchanged. Gives what to tell the DM. */
export async function importCampaign(library: LibraryInTurn, data: CampaignData): Promise<string> {
  const { name, day } = data.header;
  for (const other of await library.list()) {
    if (other.deleted || other.name !== name || other.day !== day) continue;
    if (!isDeepStrictEqual(await library.read(other.id), data)) continue;
    await library.open(other.id);
    return `“${name}” was already here, just as it is in the file.`;
  }
  const given = await addBeside(library, data, 'imported');
  return given === name
    ? `Imported “${name}”.`
    : `Imported as “${given}”. The “${name}” that was already here is untouched.`;
}
