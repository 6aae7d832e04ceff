// The journal's files are lines of text, each `checksum header<TAB>rows`. A line is checked by itself, so damage to
// one costs none of the others.
import { open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { patiently } from './durable';
import { errorCode, NewerStore } from './faults';
import { linesBut, STORE_FORMAT, type Head } from './lines';

/** A commit or a snapshot is one or more frames, and counts only if all of them are there. */
export interface FrameHeader extends Head {
  /** The stamp of the commit before. A snapshot follows the empty stamp. */
  after: string;
  part: number;
  last: boolean;
}

export interface JournalFrame extends FrameHeader {
  /** Its line's length in the file. */
  bytes: number;
  /** These two are good only until the next frame is read. */
  chunk(): string;
  linesBut(tables: ReadonlySet<string>): string[];
}

const NEWLINE = 0x0a;
const TAB = 0x09;
const CHECKSUM_BYTES = 9;
const READ_BYTES = 1024 * 1024;

const checksum = (bytes: Buffer): string => `${crc32(bytes).toString(16).padStart(8, '0')} `;

export function encodeFrame(header: FrameHeader, chunk: string): Buffer {
  const room = ' '.repeat(CHECKSUM_BYTES);
  const bytes = Buffer.from(`${room}${JSON.stringify({ format: STORE_FORMAT, ...header })}\t${chunk}\n`);
  bytes.write(checksum(bytes.subarray(CHECKSUM_BYTES, -1)));
  return bytes;
}

function decodeFrame(line: Buffer): JournalFrame | null {
  const body = line.subarray(CHECKSUM_BYTES);
  if (body.length === 0 || line.toString('latin1', 0, CHECKSUM_BYTES) !== checksum(body)) return null;
  const tab = body.indexOf(TAB);
  const header = JSON.parse(body.toString('utf8', 0, tab)) as FrameHeader & { format: number };
  if (header.format > STORE_FORMAT) throw new NewerStore();
  const rows = body.subarray(tab + 1);
  return {
    ...header,
    bytes: line.length + 1,
    chunk: () => rows.toString(),
    linesBut: (tables) => linesBut(rows, tables),
  };
}

/** Null if the file is gone or the disk has lost it. One that is locked or forbidden may be sound, so that is thrown. */
function unlessLost<Value>(work: () => Promise<Value>): Promise<Value | null> {
  return patiently(work).catch((error: unknown) => {
    if (['ENOENT', 'EISDIR', 'EIO'].includes(errorCode(error) ?? '')) return null;
    throw error;
  });
}

/** A file's frames, through one reused buffer. `null` stands for a line that is damaged, unfinished or unreadable. */
export async function* readFrames(path: string): AsyncGenerator<JournalFrame | null> {
  const file = await unlessLost(() => open(path));
  if (!file) return yield null;
  try {
    let buffer = Buffer.allocUnsafe(READ_BYTES);
    let held = 0;
    for (;;) {
      if (held === buffer.length) buffer = Buffer.concat([buffer], held * 2);
      const read = await unlessLost(() => file.read(buffer, held, Math.min(READ_BYTES, buffer.length - held)));
      if (!read?.bytesRead) return !read || held > 0 ? yield null : undefined;
      const filled = buffer.subarray(0, held + read.bytesRead);
      let start = 0;
      for (let end = filled.indexOf(NEWLINE, held); end >= 0; end = filled.indexOf(NEWLINE, start)) {
        yield decodeFrame(filled.subarray(start, end));
        start = end + 1;
      }
      held = start > 0 ? filled.copy(buffer, 0, start) : filled.length;
    }
  } finally {
    await file.close();
  }
}
