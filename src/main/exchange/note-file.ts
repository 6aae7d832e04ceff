// A note on disk: front matter, Linstock's words, a line, and the DM's own words.
import { parse, stringify } from 'yaml';
import type { Audience } from '../../shared/terms';
import { PROPERTIES, type Properties } from './outputs/notes';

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

const frontMatter = (properties: object): string =>
  `---\n${stringify(properties, { defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN', doubleQuotedAsJSON: true, lineWidth: 0 })}---\n\n`;

export const tagsFor = (tag: string, audience: Audience): string[] => [
  `linstock/${tag}`,
  ...(audience === 'dm' ? ['dm-only'] : []),
];

/** The note with only what the DM added to it, which may be nothing. */
export function ownPartOf({ properties, own }: NoteFile): string {
  const ours = new Set<string>(PROPERTIES);
  const added = Object.entries(properties).filter(([key]) => !ours.has(key));
  const tags = [properties.tags ?? []].flat().filter((tag) => !/^(linstock\/|dm-only$)/.test(String(tag)));
  if (tags.length > 0) added.push(['tags', tags]);
  return (added.length > 0 ? frontMatter(Object.fromEntries(added)) : '') + own.trimStart();
}

/** Keeps the properties, tags and words that the DM added to the `old` note. */
export function writeNote(properties: Properties, body: string, old?: NoteFile): string {
  const tags = [...new Set([properties.tags ?? [], old?.properties.tags ?? []].flat())];
  return `${frontMatter({ ...old?.properties, ...properties, tags })}${body}\n${LINE}${old?.own ?? '\n'}`;
}
