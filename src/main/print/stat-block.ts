import { escapeLine } from '../../shared/markdown';
import type { Block, Card } from '../../shared/paper';
import { present } from './blocks';

/** A card's blocks as a list, for formats that have no layout of their own. */
export type StatBlockLine =
  | { type: 'heading'; text: string }
  | { type: 'property'; name: string; value: string }
  | { type: 'text'; text: string }
  | { type: 'boxes'; count: number; ticked: number };

export function entriesOf(block: Block): StatBlockLine[] {
  const withAside = (text: string, aside?: string): string => (aside ? `${text} (${aside})` : text);
  switch (block.type) {
    case 'heading':
      return [{ type: 'heading', text: withAside(block.text, block.aside) }];
    case 'text':
      return [
        block.lead
          ? { type: 'property', name: block.lead, value: block.text.replaceAll('\u00a0', ' ') }
          : { type: 'text', text: block.text },
      ];
    case 'figures':
      return block.figures.map(({ label, text, aside }) => ({
        type: 'property',
        name: label,
        value: withAside(text || '____', aside),
      }));
    case 'boxes':
      if (block.danger) return [{ type: 'text', text: block.boxes.join(', ') }];
      return [{ type: 'boxes', count: block.boxes.length, ticked: block.ticked }];
    default:
      return [];
  }
}

/** With no frame to carry the warning, it leads the subtitle. */
export function subtitleOf({ secret, subtitle }: Card): string {
  return present([secret && 'DM only', subtitle]).join(' · ');
}

export function linesOf(text: string): string[] {
  return present(text.split(/[\r\n]/).map((line) => line.trim()));
}

interface Dialect {
  title: (text: string) => string;
  aside: (text: string) => string;
  heading: (text: string) => string;
  property: (name: string, value: string) => string;
  text: (text: string) => string;
}

const PLAIN: Dialect = {
  title: (text) => text,
  aside: (text) => text,
  heading: (text) => `\n${text}`,
  property: (name, value) => `${name}: ${value}`,
  text: (text) => text,
};

/** Leaves nothing that Markdown would read as markup, in a line or at its start. */
function escaped(text: string, between = ' '): string {
  return linesOf(text).map(escapeLine).join(between);
}

const MARKDOWN: Dialect = {
  title: (text) => `### ${escaped(text)}\n`,
  aside: (text) => `\n*${escaped(text)}*\n`,
  heading: (text) => `\n#### ${escaped(text)}\n`,
  property: (name, value) => `- **${escaped(name)}:** ${escaped(value)}`,
  text: (text) => `\n${escaped(text, '\n\n')}\n`,
};

function statBlock(card: Card, write: Dialect): string {
  const body = [...card.front, ...card.back].flatMap(entriesOf).map((entry) => {
    if (entry.type === 'property') return write.property(entry.name, entry.value);
    if (entry.type === 'boxes') return write.text(`${entry.ticked} of ${entry.count}`);
    return write[entry.type](entry.text);
  });
  const [subtitle, legend] = [subtitleOf(card), card.legend].map((text) => text && write.aside(text));
  return present([write.title(card.title), subtitle, ...body, legend && `\n${legend}`]).join('\n');
}

export function statBlocks(cards: Card[], markdown: boolean): string {
  const blocks = cards.map((card) => statBlock(card, markdown ? MARKDOWN : PLAIN));
  return `${blocks
    .join('\n\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()}\n`;
}
