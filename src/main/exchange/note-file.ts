// A note on disk: front matter, Linstock's words, a line, and the DM's own words.
import { parse, stringify } from 'yaml';
import type { Properties } from './outputs/notes';

const LINE = '%% Each export rewrites what is above this line, and keeps what you write below it. %%';

export interface NoteFile {
  properties: Record<string, unknown>;
  own: string;
}

/** Undefined for any other note, and for one that has lost its line, since that one's words are now the DM's. */
export function readNote(text: string): NoteFile | undefined {
  const [, front] = /^\ufeff?---\r?\n(.*?)\r?\n---/s.exec(text) ?? [];
  const at = text.indexOf(LINE);
  if (!front || at < 0) return undefined;
  try {
    return { properties: { ...(parse(front, { logLevel: 'error' }) as object) }, own: text.slice(at + LINE.length) };
  } catch {
    return undefined;
  }
}

/** Keeps the properties, tags and words that the DM added to the `old` note. */
export function writeNote(properties: Properties, body: string, old?: NoteFile): string {
  const tags = [...new Set([properties.tags ?? [], old?.properties.tags ?? []].flat())];
  const front = stringify(
    { ...old?.properties, ...properties, tags },
    { defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN', doubleQuotedAsJSON: true, lineWidth: 0 },
  );
  return `---\n${front}---\n\n${body}\n${LINE}${old?.own ?? '\n'}`;
}
