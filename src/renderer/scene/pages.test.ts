import { expect, test } from 'vitest';
import { PAGE_LETTERS, pagesOf } from './pages';

test('a line that fits is one page, and a longer one breaks between sentences', () => {
  expect(pagesOf('Wren fires.\nThe ogre falls!')).toEqual(['Wren fires.\nThe ogre falls!']);
  const sentence = 'Smoke bursts from the orcs, hitting Fennick, Brannoc and Tam.';
  const of = (many) => Array(many).fill(sentence).join(' ');
  expect(pagesOf(of(9))).toEqual([of(4), of(4), of(1)]);
});

test.each(['and on ', 'x', '火薬。', 'Bang!\n'])(
  'no page of "%s" over and over is too long, and nothing is lost',
  (bit) => {
    const text = bit.repeat(700);
    const pages = pagesOf(text);
    expect(pages.filter(({ length }) => length === 0 || length > PAGE_LETTERS)).toEqual([]);
    expect(pages.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
  },
);
