import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, runCli, test } from './support';
import { controls } from './support/controls';
import { readPdf, within } from './support/pdf';
import { plugInPrinter } from './support/printer';

const PAPER = { a4: [210, 297], letter: [215.9, 279.4] };
const ARMORY = { kind: 'cards', subject: { of: 'armory' } };
const NAMES = ['Żółć i Błysk', 'Černá vdova', 'Θάνατος', 'Царь-пушка'];

const near = (actual, expected, mm = 0.5) => expect(Math.abs(actual - expected), `${actual} mm`).toBeLessThan(mm);

function sized(box, width, height) {
  near(box.width, width);
  near(box.height, height);
}

async function pdfOf(linstock, order, settings = {}) {
  const path = join(linstock.profile, 'out.pdf');
  await linstock.call('print.remember', { ...(await linstock.call('print.settings')), ...settings });
  await linstock.answerSave(path);
  await linstock.call('print.pdf', { order });
  return readPdf(path);
}

async function add(linstock, patternId, facts) {
  const { ids } = await linstock.call('guns.add', { patternId });
  await linstock.call('guns.edit', { ids, ...facts });
  return ids[0];
}

test('cards are true to size, with each back behind its front', async ({ linstock }) => {
  test.slow();
  await linstock.call('campaign.create', { name: 'Karsk' });
  const { ids } = await linstock.call('guns.add', { patternId: 'saker', name: 'Gun', count: 10 });
  const cardOf = async (page, name) =>
    (await page.cards()).find((box) =>
      within(
        box,
        page.runs.find(({ text }) => text === name),
      ),
    );

  for (const [paper, [width, height]] of Object.entries(PAPER)) {
    for (const count of [1, 3, 9, 10]) {
      const { pages } = await pdfOf(
        linstock,
        { kind: 'cards', subject: { of: 'guns', ids: ids.slice(0, count) } },
        { paper },
      );
      expect(pages).toHaveLength(count > 9 ? 4 : 2);
      for (let card = 0; card < count; card++) {
        const leaf = pages.slice(card < 9 ? 0 : 2).slice(0, 2);
        const [front, back] = await Promise.all(leaf.map((page) => cardOf(page, `Gun ${card + 1}`)));
        for (const page of leaf) sized(page, width, height);
        for (const side of [front, back]) sized(side, 63.5, 88.9);
        near(back.x, width - front.x - front.width);
        near(back.y, front.y);
      }
    }
  }

  const one = { kind: 'cards', subject: { of: 'guns', ids: [ids[0]] } };
  for (const [cardSize, width, height] of [
    ['tarot', 70, 120],
    ['index', 76.2, 127],
  ]) {
    const { pages } = await pdfOf(linstock, one, { cardSize, sides: 'short-edge', offsetX: 2, offsetY: -3 });
    const [front, back] = await Promise.all(pages.map((page) => cardOf(page, 'Gun 1')));
    sized(front, width, height);
    near(back.x, front.x + 2);
    near(back.y, pages[0].height - front.y - height - 3);
    expect(pages[1].runs.filter(({ upright }) => upright)).toEqual([]);
  }
});

test('nothing is clipped, in any script, and no secret reaches the players', async ({ linstock }) => {
  test.slow();
  await linstock.call('campaign.create', { name: 'Karsk' });
  const note = (length, last) =>
    `${'The barrel sweats in the morning. '.repeat(600).slice(0, length - last.length - 1)} ${last}`;
  for (const name of NAMES) await add(linstock, 'dragon', { name });
  await add(linstock, 'caliver', { name: 'W'.repeat(200), notes: note(2000, 'Omega') });
  await add(linstock, 'ribald', { name: `${'Long Meg '.repeat(21)}Westminster`, notes: note(20_000, 'Finis') });
  const id = await add(linstock, 'saker', {
    name: 'Judas',
    alias: 'Iron pig',
    description: 'It grunts.',
    secretNotes: 'Cursed',
  });
  await linstock.call('guns.setTrait', { id, kind: 'airHole', state: 'hidden' });

  const players = await pdfOf(linstock, ARMORY);
  expect(players.info.Producer).toBe('Linstock');
  for (const word of [...NAMES, 'Omega', 'Finis', 'Westminster']) expect(players.text).toContain(word);
  expect(players.text.replaceAll(' ', '')).toContain('W'.repeat(200));
  expect(players.text.match(/sweats/g)).toHaveLength(
    `${note(2000, 'Omega')}${note(20_000, 'Finis')}`.match(/sweats/g).length,
  );
  expect(players.smallest).toBeGreaterThan(6.99);
  for (const page of players.pages) {
    const cards = await page.cards();
    const inside = (run) => cards.some((box) => within(box, run) && within(box, { ...run, x: run.x + run.width + 3 }));
    expect(page.runs.filter((run) => !inside(run))).toEqual([]);
  }

  const judas = { kind: 'cards', subject: { of: 'guns', ids: [id] } };
  const dm = await pdfOf(linstock, { ...judas, audience: 'dm' });
  for (const secret of ['Cursed', 'Air hole', '13%']) {
    expect(dm.text).toContain(secret);
    expect(players.text).not.toContain(secret);
  }
  const seen = await pdfOf(linstock, { ...judas, stage: 'seen' });
  expect([seen.text.trim(), seen.info.Title]).toEqual(['Iron pig It grunts.', 'Iron pig (Seen)']);
  expect((await linstock.lastDialog()).defaultPath).toMatch(/Iron pig \(Seen\)\.pdf$/);

  // A letter that the bundled fonts lack sends the job through Chromium, which must put everything in the same place.
  await linstock.call('guns.edit', { ids: [id], name: 'Judas 砲' });
  const shaped = await pdfOf(linstock, { ...judas, audience: 'dm' });
  expect(shaped.info.Producer).not.toBe(dm.info.Producer);
  expect([dm.scaling, shaped.scaling]).toEqual(['None', 'None']);
  expect(shaped.pages).toHaveLength(2);
  for (const [side, text] of [
    [0, '3-30'],
    [1, 'Cursed'],
  ]) {
    const [ours, chromiums] = [dm, shaped].map(({ pages }) => pages[side].runs.find((run) => run.text === text));
    for (const key of ['x', 'y', 'width', 'size']) near(chromiums[key], ours[key], 0.3);
  }
});

test('the reference sheet is one leaf under every preset, and runs on when it must', async ({ linstock }) => {
  test.slow();
  for (const preset of ['book', 'gentle', 'fussy']) {
    await linstock.call('campaign.create', { name: preset, preset });
    for (const paper of Object.keys(PAPER)) {
      const sheet = await pdfOf(linstock, { kind: 'reference' }, { paper });
      expect(sheet.pages).toHaveLength(2);
      expect(sheet.smallest).toBeGreaterThan(6.99);
      expect(sheet.text).toContain(`Base, not cumulative ${preset === 'gentle' ? '3*' : '10'}`);
    }
  }
  await linstock.call('rules.set', { key: 'limits.ceiling', value: 'boot-hill' });
  const { pages, text, smallest } = await pdfOf(linstock, { kind: 'reference' });
  for (const word of ['Gatling gun', 'Siege tower', '100 lb of powder']) expect(text).toContain(word);
  expect(smallest).toBeGreaterThan(6.99);
  for (const page of pages)
    expect(page.runs.filter(({ x, y, width }) => x + width > page.width - 9 || y > page.height - 9)).toEqual([]);
});

test('a DM prints from the window', async ({ linstock }) => {
  test.slow();
  await linstock.call('campaign.create', { name: 'Karsk' });
  const id = await add(linstock, 'culverin', { name: 'Black Meg', secretNotes: 'Cursed' });
  const { ids } = await linstock.call('guns.add', { patternId: 'caliver', count: 80 });
  await linstock.call('batteries.create', { name: 'Siege train', gunIds: [id, ids[0]] });
  let { page } = linstock;
  const button = (name) => page.getByRole('button', { name });
  const choose = (name) => page.getByRole('radio', { name, exact: true }).check();
  const summary = () => page.getByRole('main').getByRole('status');
  const preview = () => page.getByRole('region', { name: 'Preview' });
  const saved = async (name, press) => {
    const path = join(linstock.profile, name);
    await linstock.answerSave(path);
    await press();
    await expect(page.getByText(`Saved ${path}`)).toBeVisible({ timeout: 60_000 });
    return path;
  };
  const exportAs = (item) => controls(page).more(item, 'Export');
  const asPdf = async (name) => readPdf(await saved(name, () => button('Save as PDF').click()));

  await test.step('one card, from its gun', async () => {
    const workers = [];
    linstock.electron.on('window', (window) => window.on('worker', (worker) => workers.push(worker.url())));
    await page.getByText('Black Meg').first().click();
    const card = await readPdf(await saved('card.pdf', () => button('Save card').click()));
    expect(card.text).toMatch(/Black Meg.*4-32.*Shots since service/);
    expect(card.text).not.toContain('Cursed');
    await exportAs('Save as PNG');
    const png = readFileSync(await saved('card.png', () => button('Save…').click()));
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([750, 1050]);
    expect(png.length).toBeGreaterThan(40_000);
    expect(workers, 'only the PDF needs the engraver').toEqual([expect.stringContaining('engraver')]);
    await button('More ways to print').click();
    await button('Open in Print').click();
  });

  await test.step('the preview, and the ways elsewhere', async () => {
    await expect(summary()).toHaveText('1 card on 2 pages');
    await expect(preview()).toContainText('Black Meg');
    await expect(preview()).not.toContainText('Cursed');
    await exportAs('Save for rpg-cards');
    const json = readFileSync(await saved('cards.json', () => button('Save…').click()), 'utf8');
    expect(JSON.parse(json)[0]).toMatchObject({ title: 'Black Meg', icon: 'cannon' });
    expect(json).not.toContain('Cursed');
    await choose('DM');
    await expect(preview()).toContainText('Cursed');
    await exportAs('Copy stat block');
    await controls(page).radio('Markdown').check();
    await controls(page).press('Copy');
    await expect
      .poll(() => linstock.electron.evaluate(({ clipboard }) => clipboard.readText()))
      .toMatch(/### Black Meg.*Cursed/s);
    await choose('Players');
    await choose('Seen');
    await expect(preview()).toContainText(/Strange \w+ pipe/);
    await choose('Now');
    await exportAs('Copy stat block');
    await controls(page).radio('Plain text').check();
    await controls(page).press('Copy');
    const copied = () => linstock.electron.evaluate(({ clipboard }) => clipboard.readText());
    await expect.poll(copied).toMatch(/^Black Meg\n.*Damage S-M: 4-32/s);
    expect(await copied()).not.toContain('Cursed');
  });

  await test.step('only what changed', async () => {
    await page.getByLabel('Cards for').selectOption('A battery');
    await expect(summary()).toHaveText('2 cards on 2 pages');
    await page.getByLabel('Changed since last printed').check();
    await expect(summary()).toHaveText('1 card on 2 pages');
    expect((await asPdf('changed.pdf')).text).not.toContain('Black Meg');
    await expect(page.getByText('No card has changed')).toBeVisible();
  });

  await test.step('patterns and blanks, folded and in low ink', async () => {
    await page.getByLabel('Cards for').selectOption('Standard guns, by pattern');
    await page.getByRole('checkbox', { name: 'Petard' }).check();
    await page.getByLabel('Sides').selectOption('One side, folded over');
    await page.getByLabel('Low ink').check();
    await expect(summary()).toHaveText('1 card on 1 page');
    await page.getByLabel('Cards for').selectOption('Blank cards');
    await page.getByLabel('How many').fill('10');
    await page.getByLabel('Sides').selectOption('Fronts only');
    await expect(summary()).toHaveText('10 cards on 2 pages');
    expect((await asPdf('blank.pdf')).text.match(/Damage L/g)).toHaveLength(10);
    await choose('Tarot');
    await expect(summary()).toHaveText('10 cards on 3 pages');
    await choose('Poker');
    await page.getByLabel('How many').fill('9');
    await expect(summary()).toHaveText('9 cards on 1 page');
    await page.getByLabel('Bleed').check();
    await expect(summary()).toHaveText(/9 cards on [23] pages/);
    await page.getByLabel('Bleed').uncheck();
  });

  await test.step('the sheets', async () => {
    await choose('Reference sheet');
    await expect(preview()).toContainText('Cannon royal');
    await page.getByLabel('Tables of guns').uncheck();
    await expect(preview()).not.toContainText('Damage S-M');
    await choose('Record sheet');
    await expect(preview()).toContainText('Siege train');
    expect((await asPdf('record.pdf')).text).toMatch(/Black Meg.*on 7, then on 3.*Rounds.*Caliver 1/);
    await choose('Roster');
    await expect(preview()).toContainText('Armory roster');
    const roster = await asPdf('roster.pdf');
    expect(roster.pages.map(({ text }) => text.includes('Remarks'))).toEqual([true, true]);
    expect(roster.text).toContain('Caliver 80');
  });

  await test.step('the printer, and settings that last', async () => {
    await choose('Printer test');
    await choose('Letter');
    await page.getByLabel('Sides').selectOption('Both sides, turned on the short edge');
    await page.getByLabel('Move backs right').fill('40');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Enter a number from −10 to 10.')).toBeVisible();
    await page.getByLabel('Move backs right').fill('1,5');
    await page.keyboard.press('Enter');
    const lastJob = await plugInPrinter(linstock, 'Attic');
    await page.keyboard.press('ControlOrMeta+P');
    await controls(page).enter('Copies', '2');
    await expect(page.getByText('Sent to Attic.')).toBeVisible({ timeout: 60_000 });
    expect(await lastJob()).toEqual({
      paper: 'Letter',
      sides: expect.stringMatching(/short-?edge/i),
      copies: 2,
      text: expect.stringContaining('100 mm'),
    });
    await linstock.restart();
    ({ page } = linstock);
    await controls(page).screen('Print');
    await expect(page.getByLabel('Move backs right')).toHaveValue('1.5');
    await expect(page.getByRole('radio', { name: 'Letter' })).toBeChecked();
  });

  await test.step('a failed or cancelled save leaves the earlier file', async () => {
    await linstock.answerSave(join(linstock.profile, 'no such folder', 'cards.pdf'));
    await button('Save as PDF').click();
    await expect(page.getByRole('main').getByRole('alert')).toContainText('could not be saved', { timeout: 60_000 });

    await linstock.call('guns.add', { patternId: 'ribald', count: 4900 });
    await expect(summary()).toContainText('of 4,981 cards');
    const path = join(linstock.profile, 'card.pdf');
    const earlier = readFileSync(path);
    await linstock.answerSave(path);
    await button('Save as PDF').click();
    await expect(page.getByRole('progressbar')).toBeVisible({ timeout: 60_000 });
    await button('Cancel').click();
    await expect(button('Save as PDF')).toBeEnabled();
    expect(readFileSync(path).equals(earlier)).toBe(true);
  });
});

// eslint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern.
test('linstock export writes every printed format', async ({}, testInfo) => {
  test.slow();
  const input = testInfo.outputPath('armory.csv');
  writeFileSync(input, 'name,pattern,count,secret notes\nČerná vdova,dagg,1,Stolen\nGuard,caliver,9,\n');
  const exported = async (format, ...more) => {
    const out = testInfo.outputPath(format);
    expect((await runCli(['export', input, '--as', format, '--out', out, ...more])).code).toBe(0);
    return out;
  };

  const cards = await readPdf(await exported('cards', '--paper', 'letter'));
  expect(cards.pages).toHaveLength(4);
  near(cards.pages[0].width, PAPER.letter[0]);
  expect(cards.text).toMatch(/Černá vdova.*Stolen.*Guard 9/);
  const players = await readPdf(await exported('player-cards', '--paper', 'a4'));
  near(players.pages[0].width, PAPER.a4[0]);
  expect(players.text).toContain('Černá vdova');
  expect(players.text).not.toContain('Stolen');
  expect((await readPdf(await exported('reference'))).pages).toHaveLength(2);
  const json = readFileSync(await exported('rpg-cards'), 'utf8');
  expect(JSON.parse(json).filter(({ title }) => !title.endsWith(')'))).toHaveLength(10);
  expect(json).not.toContain('Stolen');

  writeFileSync(input, 'pattern\nray gun\n');
  const failed = await runCli(['export', input, '--as', 'cards', '--out', testInfo.outputPath('none.pdf')]);
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringContaining('ray gun') });
  expect(existsSync(testInfo.outputPath('none.pdf'))).toBe(false);
});
