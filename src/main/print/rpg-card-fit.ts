// rpg-cards hides whatever overflows a card, and cannot be asked how much fits. These are its default poker card's
// measures in pixels, with letters taken a little wider than its fonts have them.
import { sumOf } from '../../shared/lists';
import { remembered } from '../../shared/memory';

/** One line of a card's `contents`. */
export type Element =
  | { type: 'rule' }
  | { type: 'subtitle' | 'text' | 'heading'; text: string }
  | { type: 'property'; name: string; text: string }
  | { type: 'boxes'; count: number };

const ROOM = 276;
const WIDTH = 208;
const EM = 32 / 3;
const LINE = 15.25;
const SUBTITLE = { em: 40 / 3, line: 18 };
const RULE = 10.2;
const BOXES_A_LINE = 13;
const BOLD = 1.09;
const TITLE = { width: 186, sizes: [13, 12, 11, 10] };

const LETTERS: [RegExp, number][] = [
  [/[\s.,:;'’!|ijl]/u, 0.28],
  [/[-()/[\]ftIJ]/, 0.38],
  [/[rsz"“”″]/, 0.48],
  [/[mwMW%@&—…]/, 0.96],
  [/[a-z\d–−+]/, 0.6],
  [/[A-Z]/, 0.76],
  [/\p{Mark}/u, 0],
  [/[\u0020-\u02ff]/, 0.8],
  [/[\u0370-\u052f]/, 0.9],
];
const emsOfLetter = remembered((letter) => LETTERS.find(([like]) => like.test(letter))?.[1] ?? 1.3);
const emsOf = (text: string): number => sumOf([...text], emsOfLetter);

/** A word that is wider than the card would run off its edge, so it is given places to break. */
function wordsOf(text: string, ems: number): string[] {
  return text.split(' ').flatMap((word) => {
    if (emsOf(word) <= ems) return word;
    const pieces = [''];
    for (const letter of word) {
      const longer = pieces.at(-1) + letter;
      if (emsOf(longer) > ems) pieces.push(letter);
      else pieces.splice(-1, 1, longer);
    }
    return pieces;
  });
}

/** The element's words, a line of the card at a time. */
function wrapped(element: Extract<Element, { text: string }>): string[] {
  const named = element.type === 'property';
  // A property hangs its later lines by an em.
  const ems =
    WIDTH / (element.type === 'subtitle' ? SUBTITLE.em : EM) / (element.type === 'heading' ? BOLD : 1) - Number(named);
  const lines: string[][] = [[]];
  let used = named ? emsOf(element.name) * BOLD - 1 : -emsOf(' ');
  for (const word of wordsOf(element.text, ems)) {
    used += emsOf(` ${word}`);
    if (used > ems) {
      used = emsOf(word);
      lines.push([]);
    }
    lines.at(-1)?.push(word);
  }
  return lines.map((words) => words.join(' '));
}

function heightOf(element: Element): number {
  if (element.type === 'rule') return RULE;
  if (element.type === 'boxes') return EM / 2 + Math.ceil(element.count / BOXES_A_LINE) * LINE;
  const lines = wrapped(element).length;
  if (element.type === 'subtitle') return lines * SUBTITLE.line;
  return lines * LINE + (element.type === 'property' ? 0 : EM / 2);
}

const heightOfAll = (elements: Element[]): number => elements.reduce((sum, one) => sum + heightOf(one), 0);

/** Deals the elements onto as many cards as they need. Each later card begins with `repeated`. */
export function overCards(elements: Element[], repeated: Element[]): Element[][] {
  const cards: Element[][] = [[]];
  const queue = elements.map((one) => ('text' in one ? { ...one, text: wrapped(one).join(' ').trim() } : one));
  let room = ROOM;
  const turn = (): void => {
    cards.push([...repeated]);
    room = ROOM - heightOfAll(repeated);
  };
  const put = (element: Element): void => {
    cards.at(-1)?.push(element);
    room -= heightOf(element);
  };
  for (let element = queue.shift(); element; element = queue.shift()) {
    const fresh = cards.length > 1 && cards.at(-1)?.length === repeated.length;
    if (element.type === 'rule') {
      // A rule and its heading stay with the first lines of what they head, and with the whole of a track.
      const [heading, first, second] = queue;
      const opening =
        Math.min(first ? heightOf(first) : 0, 5 * LINE) + (second?.type === 'boxes' ? heightOf(second) : 0);
      const needed = RULE + (heading ? heightOf(heading) : 0) + opening;
      if (needed > room && heading?.type === 'heading') turn();
      else if (!fresh && RULE + LINE <= room) put(element);
    } else if (heightOf(element) <= room) put(element);
    else {
      const lines = 'text' in element ? wrapped(element) : [];
      const fitting = Math.floor((room - EM / 2) / LINE);
      if ('text' in element && lines.length > 4 && fitting >= 2) {
        put({ ...element, text: lines.slice(0, fitting).join(' ') });
        element = { type: 'text', text: lines.slice(fitting).join(' ') };
      }
      turn();
      queue.unshift(element);
    }
  }
  return cards;
}

/** The title at the largest size that keeps it on its one line. If none does, the name is cut short. */
export function fittedTitle(name: string, suffix: string): { title: string; size: number; cut: boolean } {
  // Its small capitals are about as wide as one another.
  const fits = (text: string, size: number): boolean =>
    [...text].reduce((sum, letter) => sum + Math.max(letter === ' ' ? 0 : 0.56, emsOf(letter) * BOLD), 0) *
      ((size * 4) / 3) <=
    TITLE.width;
  const size = TITLE.sizes.find((one) => fits(name + suffix, one));
  if (size) return { title: name + suffix, size, cut: false };
  const [letters, least] = [[...name], Math.min(...TITLE.sizes)];
  while (!fits(`${letters.join('')}…${suffix}`, least)) letters.pop();
  return { title: `${letters.join('').trimEnd()}…${suffix}`, size: least, cut: true };
}
