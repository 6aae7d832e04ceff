import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { afterAll, describe, expect, it } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { STAGES } from '../../../shared/terms';
import { done } from '../../campaign/draft';
import { BOOK_PATTERNS } from '../../rules/patterns/catalog';
import { testApp } from '../../testing';
import { readAsCampaign } from '../read-file';

const SAMPLE = readFileSync('samples/armory.csv', 'utf8');
const fixture = (name) => readFileSync(`e2e/fixtures/sheets/${name}.csv`);
const separatedBy = (delimiter) => Papa.unparse(Papa.parse(SAMPLE.trim()).data, { delimiter });
const workbook = (tabs) => writeXlsx(Object.entries(tabs).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

const folder = mkdtempSync(join(tmpdir(), 'linstock-sheets-'));
afterAll(() => rmSync(folder, { recursive: true }));
const path = join(folder, 'guns.csv');

async function desk(csvSeparator = ',') {
  let clipboard = '';
  const app = await testApp({
    desktop: { csvSeparator, chooseSavePath: async () => path, pastedText: async () => clipboard },
  });
  const { call } = app;
  const open = async (content) => (
    writeFileSync(path, content),
    await call('files.open', { path }),
    call('files.preview')
  );
  const guns = () => {
    const { guns, people } = app.library.campaign;
    return guns
      .all()
      .map(({ id, seed, holderId, ...gun }) => ({ ...gun, holder: holderId && people.get(holderId).name }));
  };
  return {
    ...{ app, call, open, guns },
    choose: (choices) => call('files.choose', choices),
    paste: async (text) => ((clipboard = text), await call('files.paste'), call('files.preview')),
    own: () => app.library.campaign.patterns.all().filter(({ id }) => id.startsWith('own-')),
    csv: async (audience) => (await call('files.exportCsv', { audience }), readFileSync(path, 'utf8')),
    async take(content, choices?) {
      await open(content);
      const preview = await call('files.choose', choices ?? {});
      expect(preview).toMatchObject({ problems: [], openRows: 0 });
      await call('files.accept');
      return guns();
    },
  };
}
const take = async (content, choices?) => (await desk()).take(content, choices);
const preview = async (content) => (await desk()).open(content);
const columnsOf = ({ columns }) => columns.map(({ column }) => column);

describe('reading', () => {
  it.each([
    ['name,pattern,holder', 'Pip,Dragon,Wren', 'Meg,Saker,Odo'],
    ['pattern,count', 'Dragon,2', 'Saker,1'],
    ['No.,Item,Owner', '1,Dragon,Wren', '2,Saker,Odo'],
    ['name,cost,damage,range', 'Popper,50,1d6,30 yd', 'Thumper,90,2d6,60 yd'],
  ])('passes over section rows under %s', async (head, first, second) => {
    const read = async (...rows) => {
      const { take, own } = await desk();
      return [await take([head, ...rows].join('\n')), own()];
    };
    const clean = await read(first, second);
    expect(await read('Pistols', first, 'On the wall,,', second)).toEqual(clean);
    expect(await read(first, 'ARTILLERY:', second)).toEqual(clean);
  });

  it('takes no lone gun for a section, nor a name that lacks its pattern', async () => {
    expect(await take('pattern,count\nArquebus\nPistols\nDragon,2\n2 calivers\nSaker,1')).toHaveLength(6);
    expect((await preview('name,pattern\nPip,Dragon\nBess\nMeg,Saker')).problems).toMatchObject([{ row: 3 }]);
  });

  it('makes numbered guns and their holders from the sample', async () => {
    const guns = await take(SAMPLE);
    expect(guns).toHaveLength(15);
    expect(guns[1]).toMatchObject({
      name: 'Černá vdova',
      patternId: 'dragon',
      holder: 'Baron Ötvös',
      shots: 40,
      shotsSinceService: 3,
      proven: true,
      notes: 'Silver wire grip, left-handed',
      secretNotes: 'Stolen from the temple',
    });
    expect(guns[13]).toMatchObject({ name: 'Garrison caliver 12', proven: false });
  });

  const cells = Papa.parse(SAMPLE.trim(), { dynamicTyping: true }).data;
  it.each(
    Object.entries({
      semicolons: separatedBy(';'),
      tabs: separatedBy('\t'),
      'a Markdown table': cells
        .toSpliced(
          1,
          0,
          cells[0].map(() => '---'),
        )
        .map((row) => `| ${row.join(' | ')} |`)
        .join('\n'),
      'UTF-8 with a mark': `\ufeff${SAMPLE}`,
      'UTF-16': iconv.encode(separatedBy('\t'), 'utf16le', { addBOM: true }),
      'UTF-16 with no mark': iconv.encode(SAMPLE, 'utf16be'),
      'old Mac line ends': SAMPLE.replaceAll('\n', '\r'),
      'a title and empty rows': `Guns of Karsk; by pattern,,\n\n,,,\n${SAMPLE.replaceAll('\n', '\n\n')}`,
      'a sum at the foot': `${SAMPLE}Total,,15\n`,
      'spaces after commas': SAMPLE.replace(',"', ', "'),
      'other case and spacing': SAMPLE.replace('shots fired', ' Shots_Fired ')
        .replace('pattern', 'PATTERN')
        .replace('Bombard', ' BOMBARD '),
      'another name for a pattern': SAMPLE.replace('Dragon', 'Horse  pistol'),
      'repeated headings': `${SAMPLE}${SAMPLE.split('\n')[0]}\n`,
      'a workbook': workbook({
        Cover: [['The guns of Karsk']],
        Gear: [
          ['Item', 'Qty'],
          ['Rope', 2],
        ],
        Guns: [[null], ...cells],
      }),
    }),
  )('reads %s alike', async (_, content) => {
    expect(await take(await content)).toEqual(await take(SAMPLE));
  });

  it('reads pasted rows, with headings or without', async () => {
    const { paste, call, guns } = await desk();
    await expect(paste(' ')).rejects.toThrow('Copy some rows');
    expect(await paste(separatedBy('\t'))).toMatchObject({ path: null, added: 15 });
    expect(columnsOf(await paste('Old Bess\tCaliver\t3\tAldo\r\nGate gun, west\tSakers\t2\t\r\n'))).toEqual([
      'name',
      'pattern',
      'count',
      null,
    ]);
    await call('files.accept');
    expect(guns().map(({ name }) => name)).toEqual([
      'Old Bess 1',
      'Old Bess 2',
      'Old Bess 3',
      'Gate gun, west 1',
      'Gate gun, west 2',
    ]);
  });

  it('reads another worksheet on asking, and a cell as the workbook typed it', async () => {
    const { open, choose } = await desk();
    const kinds = [
      ['Name', 'Weight', 'Damage'],
      ['Palm gun', 1.125, '1d4'],
      ['Bell gun', 9, { value: new Date('2026-02-08'), format: 'mm/dd/yyyy' }],
    ];
    const first = await open(await workbook({ Guns: [['pattern'], ['Saker']], Empty: [[null]], Kinds: kinds }));
    expect(first).toMatchObject({ tab: 'Guns', tabs: ['Guns', 'Kinds'], kind: 'guns' });
    const { rows, problems } = await choose({ tab: 'Kinds' });
    expect(rows[0].cells).toContain('1.125 lb');
    expect(problems).toEqual([{ row: 3, message: '“Damage” must be dice, such as 2d6, not “2026-02-08”.' }]);
  });

  it('takes a quotation mark that opens no quoted cell as text', async () => {
    expect((await take(fixture('leading-quote'))).map(({ name, notes }) => [name, notes])).toEqual([
      ['Long Meg', '5" bore'],
      ['"Ironmouth" the elder', ''],
      ['Gate gun', ''],
      ['Wall gun', ''],
    ]);
    expect(await take('name,pattern,notes\n"Tis,Saker,\nB,Saker,"one, two"\n"C,Saker,')).toMatchObject([
      { name: '"Tis' },
      { name: 'B', notes: 'one, two' },
      { name: '"C' },
    ]);
  });

  it('names every problem by its row in the spreadsheet, and keeps the other rows', async () => {
    const { rows, problems } = await preview(
      [
        'Title',
        'name,pattern,count,shots,shots since service,status,colour',
        '"Two\nlines",Saker,1.234,,,lost',
        '',
        'B,Saker,"12,5"',
        'C,,1',
        'D,Saker,0',
        'E,F,Saker,1,,,,red',
        `${'n'.repeat(201)},Saker`,
        'G,Saker,1,3,4',
        'H,Saker,1,,,mislaid',
      ].join('\n'),
    );
    expect(rows).toMatchObject([{ name: 'Two\nlines', cells: ['Saker', '1,234', ''] }]);
    expect(problems).toEqual(
      [
        [5, 'not “12,5”'],
        [6, 'pattern is missing'],
        [7, '1 or more'],
        [8, 'more cells'],
        [9, 'at most 200'],
        [10, 'more shots since service'],
        [11, 'not “mislaid”'],
      ].map(([row, words]) => ({ row, message: expect.stringContaining(words) })),
    );
  });

  it.each([
    ['Dear diary', 'row of headings'],
    ['pattern,count\nSaker,30000\nSaker,20001', '50,000 guns'],
    ['PK\x03\x04\0\0\0\x08', 'save as .xlsx or CSV'],
    [Buffer.from('d0cf11e0a1b11ae10000000000000000', 'hex'), 'save as .xlsx or CSV'],
  ])('refuses %j', (content, cause) => expect(preview(content)).rejects.toThrow(cause));
});

describe('encodings', () => {
  it('reads UTF-8 with one accent, however far down it is, and asks nothing', async () => {
    expect((await take(fixture('utf8-one-accent')))[0].name).toBe('Dicke Bärbel');
    const late = await preview(`name,pattern,notes\n${`A,Saker,${'n '.repeat(9000)}\n`.repeat(30)}Bärbel,Saker,`);
    expect([late.encoding, late.rows.at(-1).name]).toEqual([null, 'Bärbel']);
  });

  it.each([
    ['windows-1250', 'Èerná vdova', 'Černá vdova'],
    ['windows-1251', 'Åäèíîðîã', 'Единорог'],
  ])('shows what it assumed of %s, and takes the DM’s word', async (encoding, assumed, right) => {
    const { open, choose } = await desk();
    expect((await open(fixture(encoding))).encoding).toEqual({ name: 'windows-1252', spellings: [assumed] });
    expect((await choose({ encoding })).rows[0].name).toBe(right);
    expect((await open(fixture(encoding))).rows[0].name).toBe(right);
    expect(await open(iconv.decode(fixture(encoding), encoding))).toMatchObject({
      encoding: null,
      rows: [{ name: right }, {}],
    });
  });
});

describe('columns', () => {
  it.each([
    [fixture('inventory-other-headings').toString(), ['name', 'pattern', 'count', 'holder', 'notes']],
    ['Weapon,Type,Cost\nCaliver,Martial,450 gp', ['pattern', null, null]],
    ['No.,Gun,Status\n1,Saker,rusty\n2,Falcon,shiny', [null, 'pattern', null]],
    ['Number,Gun,Notes (DM),Notes\n4,Saker,a,b\n2,Falcon,,', ['count', 'pattern', 'secret notes', 'notes']],
    ['Nom;Modèle;Nombre\nBess;Caliver;2', ['name', 'pattern', 'count']],
    ['type,pattern,description,notes\nSaker,Falcon,a,b', [null, 'pattern', null, 'notes']],
  ])('are matched in %j', async (content, columns) => {
    expect(await preview(content)).toMatchObject({
      kind: 'guns',
      problems: [],
      columns: columns.map((column) => ({ column })),
    });
  });

  it('can be changed, and stay so when the file is read again', async () => {
    const { open, choose, call, guns } = await desk();
    await open(fixture('inventory-other-headings'));
    expect(await choose({ columns: ['name', null, 'count', 'holder', 'notes'] })).toMatchObject({
      needs: 'pattern',
      added: 0,
    });
    await choose({ columns: ['name', 'pattern', null, 'place', 'secret notes'] });
    await open(fixture('inventory-other-headings'));
    await call('files.accept');
    expect(guns()).toMatchObject([
      { name: 'Old Bess', place: 'Aldo', holder: null, notes: '', secretNotes: 'Cracked stock' },
      { name: 'Gate gun' },
    ]);
  });
});

describe('everyday names', () => {
  it('find their pattern, or are asked about', async () => {
    const { open, choose, call, guns } = await desk();
    const { names, rows } = await open(fixture('everyday-names'));
    expect(names.map(({ name }) => name)).toEqual(expect.arrayContaining(['Musket', 'Pistol', 'Pepperbox', 'Grenade']));
    const patternAt = Object.fromEntries(rows.map(({ row, cells }) => [row, cells[0]]));
    expect(patternAt).toMatchObject({
      5: 'Early flintlock musket',
      7: 'Dragon',
      14: 'Cannon',
      18: 'Handgun',
      19: 'Arquebus',
      20: 'Caliver',
      21: 'Saker',
      22: 'Culverin',
      23: 'Caliver',
      24: 'Flintlock pistol',
      27: 'Blunderbuss',
      32: 'Culverin',
    });
    const patterns = Object.fromEntries(names.map(({ key, nearestIds }) => [key, nearestIds[0]]));
    expect(await choose({ patterns })).toMatchObject({ added: 32, openRows: 0 });
    await call('files.accept');
    expect(guns()[21]).toMatchObject({ name: 'Caliver', enchantment: 1, enchantmentFound: false });
  });

  it('are settled once for all their rows', async () => {
    const content = 'pattern\nMusket\nSaker\nMUSKET +2\n-1 musket';
    expect(await preview(content)).toMatchObject({ added: 1, openRows: 3, names: [{ key: 'musket', rows: 3 }] });
    expect(
      (await take(content, { patterns: { musket: 'heavy-musket' } })).map((gun) => [gun.patternId, gun.enchantment]),
    ).toEqual([
      ['heavy-musket', 0],
      ['saker', 0],
      ['heavy-musket', 2],
      ['heavy-musket', -1],
    ]);
  });
});

describe('a table of kinds', () => {
  it('becomes the DM’s own patterns, beside the book’s, and only once', async () => {
    const { take, own, open, app, call } = await desk();
    await take(fixture('kinds'), { patterns: { 'dwarven thunderpipe': 'caliver' } });
    expect(own().map(({ name }) => name)).toEqual([
      'Blunderbuss (own)',
      'Dwarven thunderpipe',
      'Musket',
      'Arquebus (own)',
    ]);
    expect(own()[1]).toMatchObject({
      form: 'caliver',
      rangeUnit: 'yd',
      figures: {
        cost: 400,
        damageSM: '2d8',
        damageL: '2d8',
        shortRange: 17,
        mediumRange: 34,
        longRange: 60,
        weightLb: 11,
      },
    });
    expect(app.library.campaign.patterns.get('arquebus').figures.cost).toBe(500);
    expect(await open(fixture('kinds'))).toMatchObject({ there: 4, differing: 0, added: 0, updated: 0 });

    await take('Name,Cost,Damage\nArquebus,95,1d10', { ifThere: 'update' });
    expect(own().map(({ figures }) => figures.cost)).toEqual([75, 400, 150, 95]);
    expect(await take('pattern\nMusket')).toMatchObject([{ patternId: own()[2].id }]);
    for (let step = 0; step < 3; step++) await call('history.undo');
    expect(own()).toEqual([]);
  });

  it('can change the book’s figures instead', async () => {
    const { take, app } = await desk();
    await take(fixture('kinds'), { ifThere: 'update' });
    expect(app.library.campaign.patterns.get('arquebus')).toMatchObject({
      name: 'Arquebus',
      rangeUnit: 'in',
      figures: { cost: 90, shortRange: 2.5, longRange: 10 },
    });
  });

  it.each([
    ['Cost', '2.000 gp', { cost: 2000 }],
    ['Cost', '30 sp', { cost: 1.5 }],
    ['Price (pp)', '10', { cost: 50 }],
    ['Weight', '1½ lb.', { weightLb: 1.5 }],
    ['Wt (gp)', '110', { weightLb: 11 }],
    ['Dmg L', '2-8', { damageSM: '1d6', damageL: '2d4' }],
    ['Range', '30/90 ft.', { shortRange: 10, longRange: 30 }],
    ['Range (ft)', '60/120/180', { shortRange: 20, mediumRange: 40, longRange: 60 }],
    ['Range', '3/7/12"', { shortRange: 3, mediumRange: 7, longRange: 12 }],
  ])('reads %s of %s', async (heading, cell, figures) => {
    const { take, own } = await desk();
    await take(`Weapon\tDamage\t${heading}\nPipe\t1d6 piercing\t${cell}`);
    expect(own()[0].figures).toMatchObject(figures);
  });

  it('asks the unit of a bare range, and names what makes no sense', async () => {
    const { open, choose } = await desk();
    const { rangeUnit, problems } = await open('Name,Cost,Range\nA,5,90\nB,1.275,9\nC,5,9/6/3\na,5,9\nD,5 groats,9');
    expect(rangeUnit).toBe('yd');
    expect(problems.map(({ message }) => message)).toEqual(
      ['thousands or a fraction', 'Medium range: It cannot be under', 'Row 2 has the same name', 'not “5 groats”'].map(
        (words) => expect.stringContaining(words),
      ),
    );
    expect((await choose({ rangeUnit: 'ft' })).rows[0].cells.at(-1)).toMatch(/\/30 yd$/);
  });
});

describe('guns that are there already', () => {
  it('are skipped, updated or kept beside, as one step', async () => {
    const { take, open, choose, call } = await desk();
    const before = await take(SAMPLE);
    expect(await open(SAMPLE)).toMatchObject({ there: 15, differing: 0, ifThere: 'skip', added: 0 });
    const edited =
      'name,pattern,holder,shots,status,secret notes\nthe lion,Bombard,Wren,5,wrecked,\nThe Lion,Saker,,,,';
    expect(await open(edited)).toMatchObject({ there: 1, differing: 1, added: 1, updated: 0 });
    expect(await choose({ ifThere: 'add' })).toMatchObject({ added: 2 });
    const after = await take(edited, { ifThere: 'update' });
    expect(after).toEqual([
      { ...before[0], holder: 'Wren', shots: 5, shotsSinceService: 5, wrecked: true },
      ...before.slice(1),
      expect.objectContaining({ patternId: 'saker' }),
    ]);
    await call('history.undo');
    expect(await take(SAMPLE, { ifThere: 'add' })).toEqual([...before, ...before]);
  });

  it('pair one with one, and a nameless gun only in the same hands', async () => {
    const { take, open } = await desk();
    await take('pattern,holder\nCaliver,Aldo');
    const { rows } = await open('pattern,holder\nCaliver,Wren\nCaliver,Aldo\nCaliver,Aldo');
    expect(rows.map(({ action }) => action)).toEqual(['add', 'skip', 'add']);
  });
});

describe('the command line', () => {
  async function read(content, switches?) {
    const told = [];
    writeFileSync(path, content);
    const data = await readAsCampaign(path, switches, (remark) => told.push(remark));
    return { ...data, told: told.join('\n') };
  }

  it('says what it assumed, and has a switch for each question', async () => {
    expect((await read(SAMPLE)).told).toBe('');
    expect((await read(fixture('windows-1250'))).told).toMatch(/windows-1252.*Èerná vdova.*--encoding/);
    expect(await read(fixture('windows-1250'), { encoding: 'windows-1250' })).toMatchObject({
      told: '',
      guns: [{ name: 'Černá vdova' }, {}],
    });
    expect((await read('Item,Type,Colour\nBess,Saker,red')).told).toBe(
      'Read “Item” as name and “Type” as pattern.\nLeft out “Colour”.',
    );
    await expect(read('pattern\nMusket')).rejects.toThrow(/Row 2: .*Heavy musket.*--pattern "Musket=/);
    expect((await read('pattern\nMusket', { patterns: [['musket', 'Heavy musket']] })).guns).toMatchObject([
      { patternId: 'heavy-musket' },
    ]);
    const everyday = await read(fixture('everyday-names'), { nearest: true, patterns: [['Musket', 'Heavy musket']] });
    expect(everyday.guns).toHaveLength(32);
    expect(everyday.told).toMatch(/“Musket” for “Heavy musket”.*“Pistol” for “Flintlock pistol”/s);
    const tabs = await workbook({ A: [['pattern'], ['Saker']], B: [['pattern'], ['Falcon']] });
    expect((await read(tabs, { sheet: 'b' })).guns).toMatchObject([{ patternId: 'falcon' }]);
    await expect(read(tabs, { sheet: 'C' })).rejects.toThrow('no sheet called “C”');
  });
});

describe('writing', () => {
  it('leaves secrets out of the players’ version', async () => {
    const { take, csv } = await desk();
    await take(
      'name,pattern,secret notes,alias,enchantment,stage,enchantment found,place\nDoom,Dragon,Stolen,wand,-2,known,,Belt\nBess,Saker,,,1,,yes,\nHid,Falcon,,,,unknown,,Crypt\nFoe,Falcon,,pipe,,seen,,Camp',
    );
    const [, doom, bess, foe, end] = (await csv('players')).split('\r\n');
    expect([doom, bess, end]).toEqual([
      'Wand,Dragon,1,,0,0,,,Belt,held,,,,,',
      'Bess,Saker,1,,0,0,,,,held,,1,,yes,',
      '',
    ]);
    expect(foe).toMatch(/^Pipe,,1,,,,.*,,,,,,,$/);
  });

  it('says that a gun on order comes in as held', async () => {
    const { open, call, guns } = await desk();
    expect(await open('pattern,status\nSaker,on order')).toMatchObject({ onOrder: 1 });
    await call('files.accept');
    expect(guns()).toMatchObject([{ status: 'held' }]);
  });

  it('writes no formula, and all that the columns name comes back unchanged', async () => {
    const piece = fc.constantFrom(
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
      'Total',
    );
    const text = fc
      .array(piece, { minLength: 1, maxLength: 5 })
      .map((pieces) => pieces.join('').trim())
      .filter(Boolean);
    const blankOr = fc.oneof(fc.constant(''), text);
    const gun = fc
      .record({
        patternId: fc.constantFrom(...BOOK_PATTERNS.map(({ id }) => id)),
        holder: fc.constantFrom(null, '=Baron'),
        ...{ name: text, notes: blankOr, secretNotes: blankOr, place: blankOr, alias: blankOr },
        ...{ shots: fc.nat(), shotsSinceService: fc.nat(), wrecked: fc.boolean(), enchantmentFound: fc.boolean() },
        status: fc.constantFrom('held', 'sold', 'lost'),
        stage: fc.constantFrom(...STAGES),
        carried: fc.option(fc.nat(999)),
        enchantment: fc.integer({ min: -5, max: 5 }),
      })
      .map((one) => ({
        ...one,
        shots: one.shots + one.shotsSinceService,
        enchantmentFound: one.enchantmentFound && one.enchantment !== 0,
      }));
    const property = fc.asyncProperty(
      fc.array(gun, { minLength: 1 }),
      fc.constantFrom(',', ';'),
      async (guns, delimiter) => {
        const { app, call, csv, open } = await desk(delimiter);
        for (const { holder, patternId, ...facts } of guns) {
          const { ids } = await call('guns.add', { patternId, holder: holder ?? undefined });
          await app.library.write((session) =>
            session.perform((draft) => done('Set', !!Object.assign(draft.guns.edit(ids[0]), facts))),
          );
        }
        const written = await csv('dm');
        const { data } = Papa.parse(written, { delimiter });
        expect(data[0]).toHaveLength(15);
        expect(data.flat().filter((cell) => /^\s*[=+\-@]/.test(cell) && !/^-\d$/.test(cell))).toEqual([]);
        expect(await take(written)).toMatchObject(guns);
        expect(await open(written)).toMatchObject({ there: guns.length, differing: 0, added: 0 });
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('sheets as DMs keep them', () => {
  const lots = ({ rows }) => rows.map(({ cells: [pattern, count] }) => `${count} ${pattern}`);

  it.each(['Notes (not for players)', 'Notes (mine)', 'Notes - DM only', 'DM’s notes', 'GM only'])(
    'keep what is under “%s” from the players',
    async (heading) => {
      const [gun] = await take(`Name,Type,${heading}\nBess,Saker,Cursed`);
      expect(gun).toMatchObject({ notes: '', secretNotes: 'Cursed' });
    },
  );

  it.each([
    ['Hidden', 'unknown', 'known'],
    ['Known to players', 'known', 'unknown'],
    ['Identified?', 'known', 'seen'],
  ])('read yes and no under “%s” as stages', async (heading, ...stages) => {
    const guns = await take(`Name,Type,${heading}\nBess,Saker,yes\nMeg,Saker,no`);
    expect(guns.map(({ stage }) => stage)).toEqual(stages);
  });

  it('have counts beside the name, which a bore is not', async () => {
    const shown = await preview(
      'Weapon\n3 calivers\nCaliver x2\n2x Saker\nFalconets (4)\n6 pounder cannon\n45 revolver',
    );
    expect(lots(shown)).toEqual(['3 Caliver', '2 Caliver', '2 Saker', '4 Falconet']);
    expect(shown.names.map(({ name }) => name)).toEqual(['6 pounder cannon', '45 revolver']);
    const both = await preview('Item,Qty\nSaker,x2\n3 calivers,3\n3 calivers,2');
    expect([lots(both), both.problems]).toMatchObject([['2 Saker', '3 Caliver'], [{ row: 4 }]]);
  });

  it.each([
    ['Gun,Number\nSaker,2\nCaliver,12', ['2 Saker', '12 Caliver']],
    ['Gun,#\nSaker,3\nCaliver,2', ['3 Saker', '2 Caliver']],
    ['#,Gun\n4,Saker\n7,Caliver', ['1 Saker', '1 Caliver']],
    ['No.,Gun\n17,Saker', ['1 Saker']],
    ['Name,Class,Weapon\nBess,Martial,Caliver', ['1 Caliver']],
    ['sep=;\nBezeichnung;Art;Anzahl\nBess;Saker;1', ['1 Saker']],
    ['```csv\nItem,Qty\nSaker,2\nTotal guns,2\n```', ['2 Saker']],
  ])('give the right guns for %j', async (sheet, wanted) => {
    const shown = await preview(sheet);
    expect([lots(shown), shown.problems, shown.openRows]).toEqual([wanted, [], 0]);
  });

  it('lose their other loot on the command line only with --nearest, which says so', async () => {
    writeFileSync(path, 'Item\nCaliver\nRope');
    await expect(readAsCampaign(path)).rejects.toThrow('--nearest to leave it out');
    const said = [];
    const { guns } = await readAsCampaign(path, { nearest: true }, (remark) => said.push(remark));
    expect([guns.length, said.at(-1)]).toEqual([1, 'Left out “Rope”, which is like no gun.']);
  });

  it('make no person of a dash, and no fault of “no” magic', async () => {
    expect(await take('Type,Owner,Magic\nSaker,—,no')).toMatchObject([{ holder: null, enchantment: 0 }]);
  });

  it('list other loot, for which no gun is the nearest', async () => {
    const gear = ['Potion of healing', 'Musket balls', 'Pistol shot (20)', 'Light mace', 'Copper pieces'];
    const guns = ['Cursed caliver', 'Bombart gun', '32-pounder'];
    const { names } = await preview(`Item,Qty\n${[...gear, ...guns].map((name) => `${name},9000`).join('\n')}`);
    expect(names.map(({ nearestIds: [id] }) => id)).toEqual([
      ...gear.map(() => undefined),
      'caliver',
      'bombard',
      'demi-cannon',
    ]);
  });

  it.each([
    ['Weapon,S-M,L,S,M,L\nPopper,1d4,1d6,2,4,6', '1d4/1d6', /^2\/4\/6″$/],
    ['Weapon,Damage,Range\nPopper,1d4,50-100-150', '1d4', /^50\/100\/150 yd$/],
    ['Name,Damage,Properties\nPopper,1d10 piercing,"Ammunition (range 30/90), loading"', '1d10', /^10\/\d+\/30 yd$/],
  ])('copy a rule book’s table: %j', async (sheet, damage, range) => {
    const [{ cells }] = (await preview(sheet)).rows;
    expect(cells.slice(2)).toEqual([damage, expect.stringMatching(range)]);
  });

  it.each([
    [Buffer.from('d0cf11e0a1b11ae10000', 'hex'), 'old .xls format'],
    ['PK\x03\x04mimetype', 'such as .ods'],
    ['name,pattern\nBe\0ss,Saker', 'codes that are not text'],
  ])('are told why they cannot be read', (content, cause) => expect(preview(content)).rejects.toThrow(cause));
});
