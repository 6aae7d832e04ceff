import type { Block, Column } from '../../shared/paper';

/** Keeps a figure on one line with its word or unit. */
export function unbroken(text: string): string {
  return text.replaceAll(' ', '\u00a0');
}

/** Lets a list be written as `[always, condition && sometimes]`. */
export type Maybe<Item> = Item | false | null | undefined | '';

export function present<Item>(items: Maybe<Item>[]): Item[] {
  return items.filter((item): item is Item => !!item);
}

export function heading(text: string, aside?: string): Block {
  return { type: 'heading', text, aside };
}

/** Nothing, if there is nothing to say. */
export function line(lead: string, ...parts: Maybe<string>[]): Maybe<Block> {
  const text = present(parts).join(' · ');
  return text && { type: 'text', lead, text };
}

export function sentences(lead: string, ...parts: Maybe<string>[]): Maybe<Block> {
  return line(lead, present(parts).join(' '));
}

export function prose(text: string): Maybe<Block> {
  return text.trim() && { type: 'text', voice: 'prose', text };
}

/** `words` are the places of the columns that hold words rather than figures. */
export function table(labels: string[], rows: Maybe<string[]>[], words = [0]): Block {
  const columns = labels.map((label, index): Column => ({ label, words: words.includes(index) }));
  return { type: 'table', columns, rows: present(rows) };
}

/** A row of spaces to write in. */
export function blanks(...labels: string[]): Block {
  return { type: 'figures', figures: labels.map((label) => ({ label, text: '' })) };
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** A row of boxes with every fifth numbered. */
export function tally(count: number, ticked = 0): Block {
  const boxes = upTo(count).map((box) => (box % 5 === 0 || box === count ? String(box) : ''));
  return { type: 'boxes', boxes, ticked: Math.min(count, ticked) };
}
