import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { patiently } from './durable';
import { errorCode } from './faults';
import { readFrames, type JournalFrame } from './frames';
import { EMPTY, type Head } from './lines';

export interface JournalFile {
  path: string;
  kind: 'snapshot' | 'changes';
  /** A snapshot's own revision, or the first in a file of changes. */
  revision: number;
}

/** What reading the whole journal showed. */
export interface Survey {
  files: JournalFile[];
  /** How far the journal goes from its start without a break. */
  head: Head;
  /** The highest revision known to have been written whole. Past `head`, the journal has a hole. */
  top: number;
  /** For each whole commit, the stamp that it follows and where it leads. */
  links: Map<string, Head>;
  /** Some line is damaged, unfinished, missing or from another journal. */
  hurt: boolean;
  /** If all the hurt is past the last commit, as a kill leaves it: the last file, and how much of it is whole. */
  torn?: { path: string; bytes: number };
}

export const journalFile = (folder: string, kind: JournalFile['kind'], revision: number): JournalFile => ({
  path: join(folder, `${kind}-${String(revision).padStart(10, '0')}.journal`),
  kind,
  revision,
});

/** Every journal file in the folder, oldest first. */
export async function listFiles(folder: string): Promise<JournalFile[]> {
  const names = await patiently(() => readdir(folder)).catch((error: unknown) => {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  });
  return names
    .flatMap((name) => {
      const [, kind, revision] = /^(snapshot|changes)-(\d{10})\.journal$/.exec(name) ?? [];
      return kind ? [journalFile(folder, kind as JournalFile['kind'], Number(revision))] : [];
    })
    .sort((a, b) => a.revision - b.revision || (a.kind === 'snapshot' ? 1 : -1));
}

/** The newest snapshot and the changes since. Anything older is left over from a fold that was cut short. */
export function currentFiles(files: JournalFile[]): JournalFile[] {
  const snapshot = files.findLastIndex((file) => file.kind === 'snapshot');
  return files.slice(Math.max(0, snapshot));
}

export async function* framesOf(files: JournalFile[]): AsyncGenerator<JournalFrame | null> {
  for (const file of files) yield* readFrames(file.path);
}

/** Every commit that the journal knows of can be read from it. */
export const isUnbroken = ({ head, top }: Survey): boolean => head.revision >= Math.max(top, 1);

/** How far whole commits lead on from a head. */
export function follow(links: Survey['links'], from: Head): Head {
  let head = from;
  for (let next = links.get(head.stamp); next; next = links.get(head.stamp)) head = next;
  return head;
}

/** `onFrame` is shown each frame that is sound in itself. */
export async function survey(files: JournalFile[], onFrame?: (frame: JournalFrame) => void): Promise<Survey> {
  const links: Survey['links'] = new Map();
  let top = 0;
  let commits = 0;
  let hurt = false;
  /** The end of the last whole commit in the file, and whether there was hurt before it. */
  let end = { bytes: 0, hurt };
  for (const file of files) {
    top = Math.max(top, file.kind === 'snapshot' ? file.revision : file.revision - 1);
    end = { bytes: 0, hurt };
    let previous: JournalFrame | null = null;
    let whole = false;
    let bytes = 0;
    for await (const frame of readFrames(file.path)) {
      whole =
        frame?.part === 0 || (whole && frame?.stamp === previous?.stamp && frame?.part === (previous?.part ?? 0) + 1);
      hurt ||= !whole;
      previous = frame;
      if (!frame) continue;
      onFrame?.(frame);
      bytes += frame.bytes;
      top = Math.max(top, frame.last ? frame.revision : frame.revision - 1);
      if (!whole || !frame.last) continue;
      links.set(frame.after, { revision: frame.revision, stamp: frame.stamp });
      commits++;
      end = { bytes, hurt };
    }
    hurt ||= !previous?.last;
  }
  const head = follow(links, EMPTY);
  const broken = head.revision < top || commits !== head.revision - (links.get(EMPTY.stamp)?.revision ?? 1) + 1;
  const last = files.at(-1);
  const torn = hurt && !broken && !end.hurt && last?.kind === 'changes';
  return {
    files,
    head,
    top,
    links,
    hurt: hurt || broken,
    ...(torn && { torn: { path: last.path, bytes: end.bytes } }),
  };
}
