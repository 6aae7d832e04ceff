import { describe, expect, it } from 'vitest';
import { BOOK_PATTERNS } from '../rules/patterns/catalog';
import { BOOK_RULES } from '../rules/rulebook/rules';
import { patternCard } from './cards';
import { rpgCards } from './rpg-cards';
import { statBlocks } from './stat-block';

const cards = BOOK_PATTERNS.map((pattern) => patternCard(pattern, BOOK_RULES));
const awkward = patternCard(
  { ...BOOK_PATTERNS[7], name: '<b>"Tom" & | *Jerry*', note: '# one | two\n- [three](four)\n1. <i>five' },
  BOOK_RULES,
);

describe('rpg-cards', () => {
  it('has only lines and icons that the generator knows, each with its values', async () => {
    const written = JSON.parse(await rpgCards([...cards, awkward]));
    for (const card of written) {
      expect(Object.keys(card)).toEqual(['title', 'title_size', 'count', 'color', 'icon', 'contents']);
      expect(['cannon', 'musket', 'blunderbuss', 'pistol-gun', 'ballista', 'catapult', 'trebuchet']).toContain(
        card.icon,
      );
      for (const line of card.contents) {
        expect(line).toMatch(
          /^(rule|(subtitle|text) \| [^|<>"]+|property \| [^|<>"]+ \| [^|<>"]+|description \| [^|<>"]+ \| |boxes \| \d+ \| 1)$/,
        );
      }
    }
    expect(written.slice(-3).flatMap(({ contents }) => contents)).toContain('boxes | 25 | 1');
  });

  it('splits a gun over numbered cards, loses no word, and marks each of the DM’s', async () => {
    const note = Array.from({ length: 600 }, (_, at) => `word${at}`).join(' ');
    const name = 'The Very Long and Terrible Gun of the Seven Margraves';
    const card = patternCard({ ...BOOK_PATTERNS[7], name, note }, BOOK_RULES);
    const written = JSON.parse(await rpgCards([{ ...card, secret: true }]));
    // A card has 18 lines of at most 5 such words.
    expect(written.length).toBeGreaterThan(600 / (18 * 5) + 1);
    expect(written[0].contents).toContain(`property | Name | ${name}`);
    expect(written.at(-1).title).toMatch(new RegExp(`^The Very.*… \\(${written.length}/${written.length}\\)$`));
    for (const { contents } of written) {
      expect(contents[0]).toMatch(/^subtitle \| DM only/);
      expect(contents.at(-1)).not.toMatch(/^(rule|description)/);
    }
    expect(
      JSON.stringify(written)
        .match(/word\d+/g)
        .join(' '),
    ).toBe(note);
  });

  it('draws only the boxes that are left, and says so above them', async () => {
    const back = [{ type: 'boxes', boxes: Array(25).fill(''), ticked: 23 }];
    const [{ contents }] = JSON.parse(await rpgCards([{ ...cards[7], front: [], back }]));
    expect(contents.slice(-2)).toEqual(['property | Used | 23 of 25, which leaves 2', 'boxes | 2 | 1']);
  });

  it('keeps a track on the card that has its heading', async () => {
    const back = [
      { type: 'heading', text: 'Shots' },
      { type: 'boxes', boxes: Array(25).fill(''), ticked: 1 },
    ];
    for (let lines = 1; lines < 20; lines++) {
      const front = Array(lines).fill({ type: 'text', lead: 'A', text: 'b' });
      const { contents } = JSON.parse(await rpgCards([{ ...cards[7], front, back }])).at(-1);
      expect(contents.slice(-3).map((line) => line.split(' ')[0])).toEqual(['description', 'property', 'boxes']);
    }
  });

  it('writes markup and bars as entities', async () => {
    const written = JSON.parse(await rpgCards([awkward]));
    const [{ title }, contents] = [written[0], written.flatMap((card) => card.contents)];
    expect(title).toBe('&lt;b&gt;&quot;Tom&quot; &amp; &#124; *Jerry*');
    expect(contents).toContain('text | # one &#124; two');
  });
});

describe('a stat block', () => {
  it('keeps the DM’s words as they are in plain text', () => {
    expect(statBlocks([awkward], false)).toContain('# one | two\n- [three](four)\n1. <i>five');
  });

  it('keeps them from being read as Markdown', () => {
    const markdown = statBlocks([awkward], true);
    expect(markdown).toContain('### \\<b\\>"Tom" \\& \\| \\*Jerry\\*\n');
    expect(markdown).toContain('\\# one \\| two\n\n\\- \\[three\\](four)\n\n1\\. \\<i\\>five');
  });
});
