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
  it('has only lines and icons that the generator knows, each with its values', () => {
    const written = JSON.parse(rpgCards([...cards, awkward]));
    for (const card of written) {
      expect(Object.keys(card)).toEqual(['title', 'count', 'color', 'icon', 'contents']);
      expect(['cannon', 'musket', 'blunderbuss', 'pistol-gun', 'ballista', 'catapult', 'trebuchet']).toContain(
        card.icon,
      );
      for (const line of card.contents) {
        expect(line).toMatch(/^(rule|(subtitle|text) \| [^|<>"]+|property \| [^|<>"]+ \| [^|<>"]+|boxes \| \d+ \| 1)$/);
      }
    }
    expect(written.at(-1).contents).toContain('boxes | 25 | 1');
  });

  it('writes markup and bars as entities', () => {
    const [{ title, contents }] = JSON.parse(rpgCards([awkward]));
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
