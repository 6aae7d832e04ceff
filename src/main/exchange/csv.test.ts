import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { BOOK_PATTERNS } from '../rules/patterns/catalog';
import { wholeNumber } from './csv-cells';
import { campaignOfLots } from './csv-import';
import { readArmory } from './csv-read';
import { writeArmory } from './outputs/csv-write';
import { logReaderOf } from '../campaign/log';
import { copyFor } from '../campaign/players/copy';
import { campaignOf } from '../campaign/state';

const SAMPLE = readFileSync('samples/armory.csv', 'utf8');
const read = (content) => readArmory(Buffer.from(content), 'guns.csv', BOOK_PATTERNS);
const facts = (content) => read(content).lots.map(({ row, ...lot }) => lot);
const separatedBy = (delimiter) => Papa.unparse(Papa.parse(SAMPLE.trim()).data, { delimiter });

describe('reading', () => {
  it('makes numbered guns and their holders from the sample', () => {
    const { guns, people } = campaignOfLots('armory.csv', read(SAMPLE).lots);
    expect(guns).toHaveLength(15);
    expect(people.map(({ name }) => name)).toEqual(['Siege train', 'Baron Ötvös', 'Karsk garrison']);
    expect(guns[1]).toMatchObject({
      name: 'Černá vdova',
      patternId: 'dragon',
      holderId: people[1].id,
      shots: 40,
      shotsSinceService: 3,
      proven: true,
      notes: 'Silver wire grip, left-handed',
      secretNotes: 'Stolen from the temple',
    });
    expect(guns[13]).toMatchObject({ name: 'Garrison caliver 12', proven: false });
  });

  it.each(
    Object.entries({
      semicolons: separatedBy(';'),
      tabs: separatedBy('\t'),
      'UTF-8 with a mark': `\ufeff${SAMPLE}`,
      'UTF-16': iconv.encode(separatedBy('\t'), 'utf16le', { addBOM: true }),
      'old Mac line ends': SAMPLE.replaceAll('\n', '\r'),
      'a title and empty rows': `Guns of Karsk; by pattern,,\n\n,,,\n${SAMPLE.replaceAll('\n', '\n\n')}`,
      'other case and spacing': SAMPLE.replace('shots fired', ' Shots_Fired ')
        .replace('pattern', 'PATTERN')
        .replace('Bombard', ' BOMBARD '),
      'another name for a pattern': SAMPLE.replace('Dragon', 'Horse  pistol'),
      'repeated headings': `${SAMPLE}${SAMPLE.split('\n')[0]}\n`,
    }),
  )('reads %s alike', (_, content) => {
    expect(facts(content)).toEqual(facts(SAMPLE));
    expect(read(content).problems).toEqual([]);
  });

  it('reads Excel’s Windows encoding', () => {
    const text = SAMPLE.replace('Černá', 'Noire’s é');
    expect(facts(iconv.encode(text, 'windows-1252'))).toEqual(facts(text));
  });

  it('needs only the pattern', () => {
    expect(facts('Pattern\ndemi culverin')).toMatchObject([{ name: 'Demi-culverin', count: 1, holder: '', shots: 0 }]);
  });

  it.each([
    ['1,200', 1200],
    ['1.200', 1200],
    ['1\u202f200', 1200],
    ['1’200', 1200],
    ['1.200,00', 1200],
    ['1,234,567', 1234567],
    ['12.0', 12],
    ['1.2E+03', 1200],
    ['12,5', undefined],
    ['0.500', undefined],
    ['1,234.567', undefined],
    ['-3', undefined],
    ['a dozen', undefined],
  ])('takes %s as %s', (text, value) => expect(wholeNumber(text)).toBe(value));

  it('names every problem by its row in the spreadsheet, and keeps the other rows', () => {
    const rows = [
      'Title',
      'name,pattern,count,colour',
      '"Two\nlines",Saker,1',
      '',
      'B,Culverine,x',
      'C,,1',
      'D,Saker,0',
      'E,F,Saker,1,red',
      `${'n'.repeat(201)},Saker`,
      '"G,Saker',
      'H,Saker',
    ];
    const { lots, problems, ignoredColumns } = read(rows.join('\n'));
    expect(lots.map(({ name }) => name)).toEqual(['Two\nlines']);
    expect(ignoredColumns).toEqual(['colour']);
    expect(problems).toEqual(
      [
        [5, 'Did you mean “Culverin”'],
        [5, 'not “x”'],
        [6, 'pattern is missing'],
        [7, '1 or more'],
        [8, 'more cells'],
        [9, 'at most 200'],
        [10, 'quotation mark'],
      ].map(([row, words]) => ({ row, message: expect.stringContaining(words) })),
    );
  });

  it.each([
    ['name,kind\nA,Saker', '“pattern” column'],
    ['pattern,notes,Notes\nSaker,a,b', 'two columns'],
    ['pattern,count\nSaker,30000\nSaker,20001', '50,000 guns'],
    ['PK\x03\x04\0\0\0\x08', 'save as CSV'],
  ])('refuses %j', (content, cause) => expect(() => read(content)).toThrow(new RegExp(cause, 'i')));
});

describe('writing', () => {
  const csvOf = (data, audience) => writeArmory(copyFor(audience, campaignOf(data), logReaderOf([])));

  it('leaves secrets out of the players’ version', () => {
    const campaign = campaignOfLots('armory.csv', read(SAMPLE).lots);
    expect(csvOf(campaign, 'dm')).toContain('Stolen from the temple');
    expect(csvOf(campaign, 'players')).not.toMatch(/Stolen|Air hole/);
  });

  it('writes no formula, and any text comes back unchanged', () => {
    const spec = fc.constantFrom(
      '=1+1',
      '+1 Thunderer',
      '-',
      '@',
      "'",
      '"',
      ',',
      ';',
      '\t',
      '\n',
      ' ',
      'Č',
      '龍',
      '🔥',
      'pattern',
    );
    const text = fc
      .array(spec, { minLength: 1, maxLength: 5 })
      .map((specs) => specs.join('').trim())
      .filter(Boolean);
    const lot = fc.record({
      name: text,
      pattern: fc.constantFrom(...BOOK_PATTERNS),
      count: fc.constant(1),
      holder: fc.constantFrom('', '=Baron'),
      shots: fc.nat(),
      shotsSinceService: fc.nat(),
      notes: text,
      secretNotes: text,
    });
    fc.assert(
      fc.property(fc.array(lot), (lots) => {
        const csv = csvOf(campaignOfLots('guns.csv', lots), 'dm');
        expect(
          Papa.parse(csv, { delimiter: ',' })
            .data.flat()
            .filter((cell) => /^\s*[=+\-@]/.test(cell)),
        ).toEqual([]);
        expect(facts(csv)).toEqual(lots);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
