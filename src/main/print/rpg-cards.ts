import type { Card } from '../../shared/paper';
import { weaponKind } from '../../shared/weapon-kinds';
import { present } from './blocks';
import { entriesOf, linesOf, subtitleOf, type StatBlockLine } from './stat-block';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '|': '&#124;' };

const COLOURS = { artillery: '#2f3a40', 'small-arm': '#4a3220', charge: '#3d4428', engine: '#4b3b47' };

/** rpg-cards reads text as HTML, and splits a line at every bar. */
function escaped(text: string): string {
  return linesOf(text)
    .join(' ')
    .replace(/[&<>"|]/g, (character) => ENTITIES[character] ?? character);
}

function iconOf({ look, family }: Card): string {
  if (!look || !family) return '';
  // Its icons have the same names as these forms.
  if (weaponKind({ family }).engine) return look.form;
  if (!weaponKind({ family }).smallBore) return 'cannon';
  if (look.form === 'blunderbuss' || look.form === 'spring-gun') return 'blunderbuss';
  return weaponKind({ family, form: look.form }).pistol ? 'pistol-gun' : 'musket';
}

function contentsOf(entry: StatBlockLine): string[] {
  switch (entry.type) {
    case 'heading':
      return ['rule', `text | ${escaped(entry.text)}`];
    case 'property':
      return [`property | ${escaped(entry.name)} | ${escaped(entry.value) || '–'}`];
    case 'text':
      return linesOf(entry.text).map((line) => `text | ${escaped(line)}`);
    case 'boxes':
      return present([`boxes | ${entry.count} | 1`, entry.ticked > 0 && `text | ${entry.ticked} already used`]);
  }
}

/** The JSON that the rpg-cards generator loads. */
export function rpgCards(cards: Card[]): string {
  const written = cards.map((card) => ({
    title: escaped(card.title),
    count: 1,
    color: card.family ? COLOURS[card.family] : 'dimgray',
    icon: iconOf(card),
    contents: present([
      ...(subtitleOf(card) ? [`subtitle | ${escaped(subtitleOf(card))}`, 'rule'] : []),
      ...[...card.front, ...card.back].flatMap(entriesOf).flatMap(contentsOf),
      card.legend && `text | ${card.legend}`,
    ]),
  }));
  return `${JSON.stringify(written, null, 2)}\n`;
}
