// The exports that are a folder of files.
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { z } from 'zod';
import { FOUNDRY_SYSTEMS, type FoundrySystem } from '../../shared/editions';
import { Refusal } from '../../shared/result';
import type { Audience } from '../../shared/terms';
import type { CampaignCopy, GunCopy } from '../campaign/players/copy';
import { doing } from '../long-work';
import { ExportFolder, inBatches, type Found } from './export-folder';
import { ownPartOf, readNote, tagsFor, writeNote } from './note-file';
import { foundryItem } from './outputs/foundry';
import { digestOf, fileId, versionName, type KeyedGun } from './outputs/gun-facts';
import { withoutLinks } from './outputs/html';
import { drawingName, notesOf } from './outputs/notes';
import { svgOf } from './outputs/svg';

const DRAWINGS = 'Drawings';

const itemMark = z.strictObject({
  linstock: z.object({ id: z.string(), name: z.string(), campaign: z.string().optional(), sum: z.string() }),
});
const noteMark = z.object({ 'linstock-id': z.string(), name: z.coerce.string(), campaign: z.coerce.string() });

function markOfItem(text: string): z.infer<typeof itemMark>['linstock'] | undefined {
  try {
    const { flags, ...item } = JSON.parse(text) as { flags?: unknown };
    const mark = itemMark.safeParse(flags).data?.linstock;
    return mark?.sum === digestOf(item) ? mark : undefined;
  } catch {
    return undefined;
  }
}

/** A file follows its subject's new name, or it would keep a true name from before an alias. Otherwise it stays where the DM put it. */
const keptPath = (old: Found | undefined, name: string): string | undefined =>
  old?.name === name ? old.path : undefined;

/** The guns to write, and what becomes of the items that earlier exports left. */
export interface Items {
  campaign: string;
  guns: KeyedGun[];
  /** A pattern's item stands for no gun of the campaign, and so is never removed. */
  ofPatterns: boolean;
  leftOut: string;
  /** An item of one of these is brought up to date, since the players may now know less of it. */
  known: { key: string; gun(): GunCopy }[];
  /** The keys of those that are removed. */
  hidden: string[];
  /** Every key that a gun of the campaign can have. An item with any other is a deleted gun's. Null to leave those. */
  existing: string[] | null;
}

/** Other campaigns may share the folder. The items of this one's guns tell what it was called at earlier exports. */
function deletedAmong(
  found: Map<string, Found & { campaign?: string }>,
  existing: string[],
  campaign: string,
  audience: Audience,
): Found[] {
  const ids = new Set(FOUNDRY_SYSTEMS.flatMap((system) => existing.map((key) => fileId(audience, system, key))));
  const names = new Set([campaign, ...[...ids].flatMap((id) => found.get(id)?.campaign ?? [])]);
  return [...found.values()].filter(
    (old) => old.campaign !== undefined && names.has(old.campaign) && old.id.startsWith(audience) && !ids.has(old.id),
  );
}

export async function saveItems(
  path: string,
  { campaign, guns, ofPatterns, leftOut, known, hidden, existing }: Items,
  system: FoundrySystem,
  audience: Audience,
): Promise<void> {
  const folder = await ExportFolder.open(path);
  const found = await folder.find('json', markOfItem);
  const wanted = new Map(guns.map(({ key, gun }) => [fileId(audience, system, key), { gun, system, ofPatterns }]));
  const stale = existing && found.size > 0 ? deletedAmong(found, existing, campaign, audience) : [];
  for (const each of found.size > 0 ? FOUNDRY_SYSTEMS : []) {
    stale.push(...hidden.flatMap((key) => found.get(fileId(audience, each, key)) ?? []));
    for (const { key, gun } of known) {
      const id = fileId(audience, each, key);
      if (found.has(id) && !wanted.has(id)) wanted.set(id, { gun: gun(), system: each, ofPatterns: false });
    }
  }
  if (guns.length + stale.length === 0) {
    throw new Refusal('bad-input', `There is nothing to export. ${leftOut || 'No gun is chosen.'}`);
  }
  for (const old of stale) await folder.remove(old.path);
  await inBatches([...wanted], async ([id, { gun, system, ofPatterns }]) => {
    const old = found.get(id);
    const to = keptPath(old, gun.name) ?? folder.claim(versionName(gun.name, audience), 'json', '', old);
    await folder.save(
      to,
      foundryItem(gun, { id, campaign: ofPatterns ? undefined : campaign }, system, audience),
      old?.path,
    );
  });
}

const signed = (svg: string): string => `${svg}<!-- Linstock ${digestOf(svg)} -->\n`;

/** Null removes it. A drawing that the DM has changed or replaced is left alone. */
async function putDrawing(folder: ExportFolder, noteId: string, svg: string | null): Promise<void> {
  const path = folder.pathOf(drawingName(noteId), DRAWINGS);
  const old = await readFile(path, 'utf8').catch(() => undefined);
  if (old !== undefined && old !== signed(old.slice(0, old.lastIndexOf('<!--')))) return;
  await (svg === null ? folder.remove(path) : folder.save(path, signed(svg)));
}

/** Gives the number of notes. */
export async function saveNotes(path: string, copy: CampaignCopy): Promise<number> {
  const { audience } = copy;
  doing('Making the notes');
  const [notes, campaign] = [await notesOf(copy), withoutLinks(copy.name)];
  const folder = await ExportFolder.open(path);
  const found = await folder.find('md', (text) => {
    const file = readNote(text);
    const mark = noteMark.safeParse(file?.properties).data;
    return file && mark && { ...mark, id: mark['linstock-id'], file };
  });

  // Its guns' notes tell what the campaign was called at the last export.
  const names = [...new Set([campaign, ...notes.flatMap(({ id }) => found.get(id)?.campaign ?? [])])];
  const olds = notes.map(({ id, idUnder }) => names.flatMap((name) => found.get(idUnder?.(name) ?? id) ?? [])[0]);

  // A gun that has been hidden again must not stay in the players' folder. What the DM wrote of it is kept.
  const wanted = new Set(olds);
  const stale = [...found.values()].filter(
    (old) => names.includes(old.campaign) && old.id.startsWith(audience) && !wanted.has(old),
  );
  for (const { id, path, file } of stale) {
    const own = ownPartOf(file);
    await (own ? folder.save(path, own) : folder.remove(path));
    await putDrawing(folder, id, null);
  }
  if (notes.length + stale.length === 0) {
    const why = audience === 'dm' ? 'The armory is empty.' : 'The players know of no gun or fight.';
    throw new Refusal('bad-input', `There is nothing to export. ${why}`);
  }

  const placed = notes.map((note, at) => {
    const [old, name] = [olds[at], withoutLinks(note.name)];
    const to = keptPath(old, name) ?? folder.claim(versionName(note.name, audience), 'md', note.folder, old);
    return { note, old, name, to };
  });
  const links = new Map(placed.map(({ note, to }) => [note.id, `[[${basename(to, '.md')}]]`]));
  await inBatches(placed, async ({ note, old, name, to }) => {
    const { properties, body } = note.write((id) => links.get(id) ?? '');
    const tags = tagsFor(note.tag, audience);
    // An alias finds the note by a name that its file cannot have.
    const others = [old?.file.properties.aliases ?? []]
      .flat()
      .map(String)
      .filter((alias) => alias !== old?.name);
    const aliases = [...new Set([name, ...others])];
    const all = { name, aliases, tags, campaign, ...properties, 'linstock-id': note.id };
    await folder.save(to, writeNote(all, body, old?.file), old?.path);
    if (note.look) await putDrawing(folder, note.id, svgOf(note.look, 'plate'));
  });
  return notes.length;
}
