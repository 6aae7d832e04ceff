import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parseCommand } from './command-line';

const parse = (line: string, namesApp = false) => parseCommand(line.split(' ').filter(Boolean), namesApp);

test.each([
  ['', { kind: 'open' }],
  ['siege.linstock', { kind: 'open', file: resolve('siege.linstock') }],
  ['-- -odd.csv', { kind: 'open', file: resolve('-odd.csv') }],
  ['--user-data-dir=here', { kind: 'open', profile: resolve('here') }],
  ['-h', { kind: 'help' }],
  ['export --help', { kind: 'help' }],
  ['--version', { kind: 'version' }],
  [
    'export a.csv --as=CSV --out=b.csv',
    { kind: 'export', input: resolve('a.csv'), format: 'csv', out: resolve('b.csv') },
  ],
])('linstock %s', (line, command) => {
  expect(parse(line)).toEqual(command);
});

test('what a preview would ask is answered by switches', () => {
  expect(
    parse('export a --as csv --out b --encoding Windows-1250 --sheet Guns --pattern a=b --pattern=c=d'),
  ).toMatchObject({
    encoding: 'windows-1250',
    sheet: 'Guns',
    patterns: [
      ['a', 'b'],
      ['c', 'd'],
    ],
  });
});

test("Chromium's switches are ignored wherever they stand", () => {
  const words = '. export a.csv --as cards --out b.pdf --paper letter'.split(' ');
  const command = { kind: 'export', input: resolve('a.csv'), format: 'cards', out: resolve('b.pdf'), paper: 'letter' };
  for (let place = 0; place <= words.length; place++) {
    for (const chromium of ['--no-sandbox', '--lang=de', '--v=1', '-psn_0_42', '--user-data-dir=here']) {
      expect(parseCommand(words.toSpliced(place, 0, chromium), true)).toEqual(command);
    }
  }
});

test.each([
  ['export --as csv --out b', 'file to export'],
  ['export a --out b', '--as is missing'],
  ['export a --as pdf --out b', '--as cannot be "pdf"'],
  ['export a --as csv', '--out FILE'],
  ['export a --as notes --out b --for gm', '--for cannot be "gm"'],
  ['export a --as cards --out b --for players', '--as player-cards'],
  ['export a --as csv --out ./a', 'another file'],
  ['export a --as csv --out', '--out'],
  ['export a --as cards --out b --paper a3', '--paper cannot be "a3"'],
  ['export a b --as csv --out c', '"a", "b"'],
  ['--user-data-dir here', '--user-data-dir=DIR'],
  ['export a --as csv --out b --encoding klingon', 'Choose from windows-1252'],
  ['export a --as csv --out b --pattern Musket', '--pattern cannot be "Musket"'],
  ['a --as csv', 'go with "linstock export'],
])('linstock %s is refused', (line, cause) => {
  expect(() => parse(line)).toThrow(cause);
});
