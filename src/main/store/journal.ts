import { mkdir, open, rename, rm, stat, truncate } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { makeFolder, patiently, syncFolder } from './durable';
import { errorCode, JournalFault } from './faults';
import { encodeFrame } from './frames';
import { chunksOf, EMPTY, keyOf, overlay, splitLines, withoutRemovals, type Head } from './lines';
import { currentFiles, framesOf, journalFile, listFiles, survey, type JournalFile, type Survey } from './survey';

const SYNC_EVERY_FRAMES = 32;

type Chunks = AsyncIterable<string> | Iterable<string>;

/** A place in a file of changes, and the commit that ends there. */
export interface Bookmark {
  path: string;
  bytes: number;
  head: Head;
}

/** The journal's folder: a snapshot, and the commits since. Calls are made one at a time, but for `fold`. */
export class Journal {
  head: Head = EMPTY;
  snapshotBytes = 0;
  /** Written since the last fold began. */
  changeBytes = 0;
  /** The file that commits go to, and how much of it counts. */
  private tail: { path: string; bytes: number } | undefined;
  /** A refused commit may have left bytes past the tail's end. */
  private ragged = false;

  constructor(readonly folder: string) {}

  /** Reads and checks every file, and gets ready to append to them. */
  async survey(): Promise<Survey> {
    await this.trim().catch(() => undefined);
    const found = await survey(currentFiles(await listFiles(this.folder)));
    this.head = found.head;
    this.snapshotBytes = this.changeBytes = 0;
    if (!this.ragged) this.tail = undefined;
    for (const { path, kind } of found.hurt ? [] : found.files) {
      const { size } = await stat(path);
      this[kind === 'snapshot' ? 'snapshotBytes' : 'changeBytes'] += size;
      if (kind === 'changes' && !this.ragged) this.tail = { path, bytes: size };
    }
    return found;
  }

  /** Once this returns, the commit counts. If it throws, the journal is as it was. Gives where the commit begins. */
  async append(chunks: string[], head: Head): Promise<Bookmark> {
    await this.trim();
    const fresh = !this.tail?.bytes;
    const tail = this.tail?.bytes ? this.tail : { ...journalFile(this.folder, 'changes', head.revision), bytes: 0 };
    if (fresh && this.head.revision === 0) await makeFolder(this.folder);
    // Opened anew each time: a handle kept open would go on writing to a file that had been deleted.
    const file = await patiently(() => open(tail.path, fresh ? 'wx' : 'r+')).catch((error: unknown) => {
      throw ['ENOENT', 'EEXIST'].includes(errorCode(error) ?? '') ? new JournalFault() : error;
    });
    let end = tail.bytes;
    try {
      if ((await file.stat()).size !== end) throw new JournalFault();
      this.tail = tail;
      this.ragged = true;
      for (const [part, chunk] of chunks.entries()) {
        const bytes = encodeFrame({ ...head, after: this.head.stamp, part, last: part === chunks.length - 1 }, chunk);
        // A disk that is filling up takes part of a write and fails only the next.
        for (let done = 0; done < bytes.length;) {
          done += (await file.write(bytes, done, bytes.length - done, end + done)).bytesWritten;
        }
        end += bytes.length;
      }
      await file.datasync();
      if (fresh) await syncFolder(this.folder);
      this.ragged = false;
    } finally {
      await file.close().catch(() => undefined);
      await this.trim().catch(() => undefined);
    }
    const start = { ...tail, head: this.head };
    this.changeBytes += end - tail.bytes;
    tail.bytes = end;
    this.head = head;
    return start;
  }

  /** Treats the commit that was just appended as one that had been refused. */
  async retract({ path, bytes, head }: Bookmark): Promise<void> {
    this.changeBytes -= (this.tail?.bytes ?? bytes) - bytes;
    this.tail = { path, bytes };
    this.head = head;
    this.ragged = true;
    await patiently(() => this.trim()).catch(() => undefined);
  }

  /** Takes back what a refused commit wrote. Nothing more is appended until this has worked. */
  async trim(): Promise<void> {
    if (!this.ragged || !this.tail) return;
    if (this.tail.bytes === 0) await rm(this.tail.path, { force: true });
    else await truncate(this.tail.path, this.tail.bytes);
    this.ragged = false;
  }

  /** Cuts off a commit that was never finished, and surveys again. */
  async cut(torn: NonNullable<Survey['torn']>): Promise<Survey> {
    this.tail = torn;
    this.ragged = true;
    await patiently(() => this.trim());
    return this.survey();
  }

  /** Removes what a fold that was cut short left behind. */
  async sweep(): Promise<void> {
    const files = await listFiles(this.folder);
    const spent = files.slice(0, files.length - currentFiles(files).length).map(({ path }) => path);
    for (const path of [this.draft, ...spent]) await rm(path, { force: true });
  }

  /** Ends the current file of changes, so that all up to the head returned can be folded while commits go on. */
  async seal(): Promise<Head> {
    await this.trim();
    this.tail = undefined;
    this.changeBytes = 0;
    return this.head;
  }

  /** Merges everything up to a sealed head into one snapshot, a frame at a time. */
  async fold(head: Head, signal: AbortSignal): Promise<void> {
    const old = (await listFiles(this.folder)).filter((file) => file.revision <= head.revision);
    const found = await survey(currentFiles(old));
    if (found.hurt || found.head.stamp !== head.stamp) throw new JournalFault();
    await writeSnapshot(this.draft, merged(found.files, signal), head);
    const snapshot = await this.publish(head);
    for (const { path } of old) if (path !== snapshot) await rm(path, { force: true });
  }

  /** Starts the journal again from these rows. Its old files move to `aside` once the new one has been read back. */
  async replace(chunks: Chunks, head: Head, aside: string): Promise<void> {
    await makeFolder(this.folder);
    await writeSnapshot(this.draft, chunks, head);
    const old = await listFiles(this.folder);
    const namesake = journalFile(this.folder, 'snapshot', head.revision).path;
    const keep = async (path: string): Promise<void> => {
      await mkdir(aside, { recursive: true });
      await patiently(() => rename(path, join(aside, basename(path))));
    };
    if (old.some(({ path }) => path === namesake)) await keep(namesake);
    await this.publish(head);
    this.ragged = false;
    for (const { path } of old) if (path !== namesake) await keep(path);
  }

  private get draft(): string {
    return join(this.folder, 'snapshot.draft');
  }

  private async publish(head: Head): Promise<string> {
    const { path } = journalFile(this.folder, 'snapshot', head.revision);
    this.snapshotBytes = (await stat(this.draft)).size;
    await patiently(() => rename(this.draft, path));
    await syncFolder(this.folder);
    return path;
  }
}

/** Writes a snapshot, flushes it and reads it back. A failure leaves no file. */
async function writeSnapshot(path: string, chunks: Chunks, head: Head): Promise<void> {
  const file = await open(path, 'w');
  try {
    try {
      let part = 0;
      for await (const chunk of chunks) {
        await file.appendFile(encodeFrame({ ...head, after: EMPTY.stamp, part: part++, last: false }, chunk));
        // One large flush at the end would make a commit's own flush wait behind it.
        if (part % SYNC_EVERY_FRAMES === 0) await file.datasync();
      }
      await file.appendFile(encodeFrame({ ...head, after: EMPTY.stamp, part, last: true }, ''));
      await file.sync();
    } finally {
      await file.close();
    }
    const { hurt } = await survey([{ path, kind: 'snapshot', revision: head.revision }]);
    if (hurt) throw new Error('the disk did not give back what was written to it');
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}

/** The chunks of files that a survey has passed. */
export async function* chunksIn(files: JournalFile[], upTo = Infinity): AsyncGenerator<string> {
  for await (const frame of framesOf(files)) {
    if (!frame) throw new JournalFault();
    if (frame.revision <= upTo) yield frame.chunk();
    if (frame.revision >= upTo && frame.last) return;
  }
}

/** Only the changes are held in memory; the snapshot streams past them. */
async function* merged(files: JournalFile[], signal: AbortSignal): AsyncGenerator<string> {
  const changed = new Map<string, string>();
  for await (const chunk of chunksIn(files.filter((file) => file.kind === 'changes'))) {
    signal.throwIfAborted();
    overlay(changed, chunk);
  }
  for await (const chunk of chunksIn(files.filter((file) => file.kind === 'snapshot'))) {
    signal.throwIfAborted();
    yield* chunksOf(splitLines(chunk).filter((line) => !changed.has(keyOf(line))));
  }
  for (const chunk of chunksOf(withoutRemovals(changed))) {
    signal.throwIfAborted();
    yield chunk;
  }
}
