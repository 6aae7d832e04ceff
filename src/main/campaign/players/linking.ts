import type { Mention, Words } from '../../../shared/model/log';

/** Words that stand for a gun or a person wherever they are found. */
export interface Link extends Pick<Mention, 'form' | 'ids'> {
  words: string;
}

const isLetter = (character = ''): boolean => /[\p{L}\p{N}]/u.test(character);

/** Each character in its place, which `toLowerCase` alone does not promise. */
const lower = (text: string): string => text.replaceAll('İ', 'i').toLowerCase();

/**
 * Finds names in words that were not written with tokens: the DM's own, and those of format 1.
 * Only whole words count. The longest name wins, and then the first given. A gun's name counts in any case, since it
 * may be a secret. A person's is not, so "they will" is not taken for Will.
 */
export function mentionsIn(words: Pick<Words, 'text' | 'secret'>, links: readonly Link[]): Mention[] | undefined {
  const longestFirst = links.filter((link) => link.words).sort((a, b) => b.words.length - a.words.length);
  const mentions = (['text', 'secret'] as const).flatMap((part) => {
    const written = words[part] ?? '';
    const text = lower(written);
    const found: Mention[] = [];
    for (const { words: name, form, ids } of text ? longestFirst : []) {
      const [wanted, { length }] = [lower(name), name];
      for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + length)) {
        const whole = !isLetter(text[at - 1]) && !isLetter(text[at + length]);
        const free = !found.some((other) => other.at < at + length && at < other.at + other.length);
        const ordinary = form === 'person' && name !== wanted && written.startsWith(wanted, at);
        if (whole && free && !ordinary) found.push({ in: part, at, length, form, ids });
      }
    }
    return found.sort((a, b) => a.at - b.at);
  });
  return mentions.length > 0 ? mentions : undefined;
}
