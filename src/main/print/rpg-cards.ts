import type { Card } from '../../shared/paper';
import { weaponKind } from '../../shared/weapon-kinds';
import { escapeHtml } from '../exchange/outputs/html';
import { each, inSteps } from '../long-work';
import { present } from './blocks';
import { fittedTitle, overCards, type Element } from './rpg-card-fit';
import { entriesOf, linesOf, subtitleOf, type StatBlockLine } from './stat-block';

const COLOURS = { artillery: '#2f3a40', 'small-arm': '#4a3220', charge: '#3d4428', engine: '#4b3b47' };

/** rpg-cards reads text as HTML, and splits a line at every bar. */
const escaped = (text: string): string => escapeHtml(text).replaceAll('|', '&#124;');

const oneLine = (text: string): string => linesOf(text).join(' ');

function iconOf({ look, family }: Card): string {
  if (!look || !family) return '';
  // Its icons have the same names as these forms.
  if (weaponKind({ family }).engine) return look.form;
  if (!weaponKind({ family }).smallBore) return 'cannon';
  if (look.form === 'blunderbuss' || look.form === 'spring-gun') return 'blunderbuss';
  return weaponKind({ family, form: look.form }).pistol ? 'pistol-gun' : 'musket';
}

function elementsOf(entry: StatBlockLine): Element[] {
  switch (entry.type) {
    case 'heading':
      return [{ type: 'rule' }, { type: 'heading', text: oneLine(entry.text) }];
    case 'property':
      return [{ type: 'property', name: entry.name, text: oneLine(entry.value) || '–' }];
    case 'text':
      return linesOf(entry.text).map((text) => ({ type: 'text', text }));
    case 'boxes': {
      // Its boxes cannot be ticked, so only those that are left are drawn.
      const { count, ticked } = entry;
      return present<Element>([
        ticked > 0 && {
          type: 'property',
          name: 'Used',
          text: `${ticked} of ${count}, which leaves ${count - ticked || 'none'}`,
        },
        count > ticked && { type: 'boxes', count: count - ticked },
      ]);
    }
  }
}

function lineOf(element: Element): string {
  switch (element.type) {
    case 'rule':
      return 'rule';
    case 'boxes':
      return `boxes | ${element.count} | 1`;
    case 'property':
      return `property | ${escaped(element.name)} | ${escaped(element.text)}`;
    case 'heading':
      return `description | ${escaped(element.text)} | `;
    default:
      return `${element.type} | ${escaped(element.text)}`;
  }
}

function splitUp(card: Card): object[] {
  const name = oneLine(card.title);
  const subtitled = (text: string): Element[] => (text ? [{ type: 'subtitle', text }, { type: 'rule' }] : []);
  const elements = present<Element>([
    ...subtitled(oneLine(subtitleOf(card))),
    fittedTitle(name, '').cut && { type: 'property', name: 'Name', text: name },
    ...card.front.flatMap(entriesOf).flatMap(elementsOf),
    // At the end it could be left on a card by itself.
    card.legend && { type: 'text', text: card.legend },
    ...card.back.flatMap(entriesOf).flatMap(elementsOf),
  ]);
  return overCards(elements, subtitled(card.secret ? 'DM only' : '')).map((contents, at, all) => {
    const { title, size } = fittedTitle(name, at > 0 ? ` (${at + 1}/${all.length})` : '');
    return {
      title: escaped(title),
      title_size: String(size),
      count: 1,
      color: card.family ? COLOURS[card.family] : 'dimgray',
      icon: iconOf(card),
      contents: contents.map(lineOf),
    };
  });
}

/** The JSON that the rpg-cards generator loads. */
export async function rpgCards(cards: Card[]): Promise<string> {
  return `${JSON.stringify((await inSteps(each(cards, splitUp))).flat(), null, 2)}\n`;
}
