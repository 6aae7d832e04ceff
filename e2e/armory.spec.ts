import { expect, test } from './support';
import { controls } from './support/controls';

async function makeFirst(page, pattern) {
  const { enter, pageOf } = controls(page);
  await page.getByRole('button', { name: 'Make a gun' }).click();
  await enter('Find a pattern', pattern);
  await pageOf(pattern).waitFor();
}

test('the list searches, filters, sorts and edits many guns', async ({ linstock }) => {
  const { page } = linstock;
  const { button, field, dialog, rows, totals, pageOf, enter, more } = controls(page);
  await linstock.call('campaign.create', { name: 'Racks' });

  await test.step('add guns', async () => {
    await makeFirst(page, 'Dragon');
    await enter('Name', 'Černá vdova');
    await page.keyboard.press('ControlOrMeta+9');
    await page.keyboard.press('ControlOrMeta+n');
    await field('Find a pattern').fill('caviler');
    await field('How many').fill('50,001');
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('alert')).toContainText('at most 50,000 guns');
    await field('How many').fill('300');
    await field('Place', dialog).fill('Gatehouse');
    await button('Add 300 guns').click();
    await expect(pageOf('300 guns')).toBeVisible();
    await expect(totals).toContainText('301 guns');
    expect(await rows.count()).toBeLessThan(40);
  });

  await test.step('move and search by keyboard', async () => {
    await rows.first().click();
    await page.keyboard.press('End');
    await expect(pageOf('Černá vdova')).toBeVisible();
    await expect(rows.filter({ hasText: 'Caliver 299' })).toBeInViewport();
    await page.keyboard.press('ArrowUp');
    await expect(pageOf('Caliver 300')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+f');
    await page.keyboard.type('CERNA dagg');
    await expect(rows).toHaveText([/Černá vdova/]);
    await expect(pageOf('Černá vdova')).toBeVisible();
    await field('Search guns').fill('zzz');
    await expect(page.getByText('No gun chosen')).toBeVisible();
    await button('Show all guns').click();
    await expect(pageOf('Caliver 1')).toBeVisible();
  });

  await test.step('text being typed goes to its own gun, and outlasts other changes', async () => {
    await field('Place').fill('Well');
    await linstock.call('guns.tag', { ids: (await linstock.call('guns.matching')).slice(0, 1), add: ['old'] });
    await expect(button('Remove old')).toBeVisible();
    await expect(field('Place')).toHaveValue('Well');
    await rows.nth(1).click();
    await expect(field('Place', pageOf('Caliver 2'))).toHaveValue('Gatehouse');
    await field('Place').fill('Moat');
    await linstock.menu('go.log');
    await expect(page.getByText('Caliver 2 was moved to Moat.')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+1');
    await expect(rows.nth(0)).toContainText('Well');
    await expect(rows.nth(2)).toContainText('Gatehouse');
    await field('Name').fill('');
    await field('Name').press('Enter');
    await expect(page.getByRole('alert')).toHaveText('Give it a name.');
    await field('Name').press('Escape');
    await expect(field('Name')).toHaveValue('Caliver 2');
  });

  await test.step('edit several, as one step', async () => {
    await rows.nth(2).click();
    await rows.nth(4).click({ modifiers: ['Shift'] });
    await rows.nth(6).click({ modifiers: ['ControlOrMeta'] });
    await expect(pageOf('4 guns')).toBeVisible();
    await enter('Tags', 'night watch');
    await enter('Holder', 'Aldo');
    await expect(rows.filter({ hasText: 'Aldo' })).toHaveCount(4);
    await expect(page.getByRole('button', { name: /^Undo/ })).toContainText('Transfer 4 guns');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(rows.filter({ hasText: 'Aldo' })).toHaveCount(0);
    await expect(field('Holder')).toHaveValue('');
  });

  await test.step('filter, total and sort', async () => {
    await button('Filter').click();
    await field('Tag').selectOption('night watch');
    await page.keyboard.press('Escape');
    await expect(rows).toHaveText([/Caliver 3/, /Caliver 4/, /Caliver 5/, /Caliver 7/]);
    const { costGp, weightLb } = (await linstock.call('patterns.list')).find(({ id }) => id === 'caliver');
    await expect(totals).toHaveText(`4 of 301 guns ${(4 * costGp).toLocaleString('en')} gp · ${4 * weightLb} lb`);
    await button('Clear filters').click();
    await field('Sort by').selectOption('Weight');
    await button('Reverse the order').click();
    await expect(rows.first()).toContainText('Černá vdova');
  });

  await test.step('each of the other filters', async () => {
    const id = async (text) => (await linstock.call('guns.matching', { text }))[0];
    await linstock.call('guns.age', { id: await id('caliver 101'), years: 8, shots: 22, keeping: 'damp' });
    await linstock.call('shots.fire', {
      gunId: await id('caliver 102'),
      decisions: { [await id('caliver 102')]: { firing: 'burst' } },
    });
    await button('Filter').click();
    for (const [filter, choice, name] of [
      ['Pattern', 'Dragon', 'Černá vdova'],
      ['Place', 'Moat', 'Caliver 2'],
      ['Condition', 'Pitted', 'Caliver 101'],
      ['Service', 'Due for service', 'Caliver 101'],
      ['Wrecks', 'Wrecked', 'Caliver 102'],
    ]) {
      const select = field(filter, page.locator(':popover-open'));
      await select.selectOption(choice);
      await expect(rows).toHaveText([new RegExp(name)]);
      await select.selectOption('Any');
      await expect(totals).toContainText(/^\s*301 guns/);
    }
    await page.keyboard.press('Escape');
  });

  await test.step('the palette finds guns and actions', async () => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type('caliver 250');
    await page.keyboard.press('Enter');
    await expect(pageOf('Caliver 250')).toBeVisible();
    await expect(rows.filter({ hasText: 'Caliver 250' })).toBeInViewport();
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type('remove');
    await page.keyboard.press('Enter');
    await expect(totals).toContainText('300 guns');
    await expect(pageOf('Caliver 251')).toBeVisible();

    await more('Form a battery');
    await expect(page.getByRole('heading', { name: 'Fights', exact: true })).toBeVisible();
    for (const [typed, heading] of [
      ['blunderb', 'Blunderbuss'],
      ['the battery', 'Fights'],
    ]) {
      await page.keyboard.press('ControlOrMeta+k');
      await page.keyboard.type(typed);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('heading', { name: heading, exact: true })).toBeVisible();
    }
  });
});

test('a gun’s page, its holder and the log', async ({ linstock }) => {
  const { page } = linstock;
  const { button, field, dialog, rows, pageOf, tab, enter, more } = controls(page);
  await linstock.call('campaign.create', { name: 'Margery' });
  await linstock.call('guns.add', { patternId: 'saker', name: 'Margery' });
  const burst = page.getByRole('button', { name: /^Burst chance: / });
  const history = page.getByRole('list', { name: 'History' }).getByRole('listitem');

  await test.step('a holder who knows the pattern', async () => {
    await expect(burst).toHaveText('10%');
    await enter('Holder', 'Aldo');
    await tab('People');
    await field('Class').selectOption('Thief');
    await enter('Level', '7');
    await enter('Missile adjustment', '+2');
    await field('Saker').check();
    await enter('New person', 'aldo');
    await expect(page.getByRole('alert')).toContainText('already');
    expect(await linstock.call('people.list')).toMatchObject([
      { name: 'Aldo', characterClass: 'thief', level: 7, missileAdjustment: 2, patternIds: ['saker'] },
    ]);
    await button('Holds 1 gun').click();
    await expect(burst).toHaveText('5%');
    await button('Clear filters').click();
  });

  await test.step('corrections, flaws, magic and overrides', async () => {
    await button('Correct shots and wear').click();
    await field('Shots in all').fill('30');
    await field('Since service').fill('25');
    await button('Correct').click();
    await expect(rows).toContainText('Overdue');
    await button('Add a flaw or virtue').click();
    await button('Air hole (+3 burst)').click();
    await expect(burst).toHaveText('10%');
    await field('Found').check();

    await field('Enchantment').selectOption('+1 to hit and damage');
    await button('Change figures').click();
    await enter('Damage L', 'lots');
    await expect(page.getByRole('alert')).toContainText('Enter dice');
    await enter('Damage L', '4-32');
    await button('Done').click();
    await expect(page.getByRole('definition').filter({ hasText: 'changed' })).toContainText('5-33');
    await button('Reset all').click();
    await expect(page.getByText('changed', { exact: true })).toHaveCount(0);
  });

  await test.step('history', async () => {
    await tab('History');
    await expect(history.first()).toContainText('Found in Margery: air hole.');
    await enter('Name', 'Meg');
    await expect(history.first()).toContainText('Found in Meg: air hole.');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(history.first()).toContainText('Found in Margery: air hole.');
    await field('What happened').fill('Cast at Liège.');
    await page.getByRole('textbox', { name: 'Secret' }).fill('Stolen tin.');
    await field('Day').fill('-719');
    await button('Add entry').click();
    await expect(history.last()).toContainText(/2 years ago\s*Cast at Liège\.\s*Stolen tin\./);
    await button('Edit entry', history.last()).click();
    await field('What happened', history.last()).fill('Cast at Namur.');
    await page.keyboard.press('Enter');
    await expect(history.last()).toContainText('Cast at Namur.');
    await button('Delete entry', history.first()).click();
    await expect(history.filter({ hasText: 'air hole' })).toHaveCount(0);
  });

  await test.step('what befalls it', async () => {
    const befall = async (deed, label, text, line) => {
      await more(deed);
      await field(label, dialog).fill(text);
      await button(deed, dialog).click();
      await expect(history.first()).toContainText(line);
    };
    await befall('Transfer', 'New holder', 'Berta', 'Margery passed from Aldo to Berta.');
    await befall('Lose', 'How', 'sunk at the ford', 'Margery was lost: sunk at the ford.');
    await button('Recover').click();
    await befall('Capture', 'Captor', 'Orcs', 'Margery was captured from Berta by Orcs.');
    await befall('Sell', 'Price', '1,500', 'Margery was sold for 1,500 gp.');
    await more('Duplicate');
    await expect(pageOf('Margery (copy)')).toBeVisible();
    await expect(rows).toHaveText([/Sold/, /Margery \(copy\)/]);
  });

  await test.step('the log', async () => {
    for (let note = 1; note <= 50; note++) await linstock.call('log.write', { text: `Note ${note}.` });
    await button('Log').click();
    const entries = page.getByRole('list', { name: 'Log' }).getByRole('listitem');
    await enter('Today is day', '5,000');
    await enter('What happened', 'Midwinter.');
    await expect(entries.first()).toContainText(/Day 5,000\s*Midwinter\./);
    await button('Older').click();
    await expect(entries.first()).toContainText('Note 2.');
    await field('Search the log').fill('namur');
    await expect(entries).toHaveText([/Cast at Namur/]);
    await button('Show Margery in the armory').click();
    await expect(pageOf('Margery')).toBeVisible();
  });
});

test('campaigns are created, switched, renamed, copied, deleted and brought back', async ({ linstock }) => {
  const { page } = linstock;
  const { button, field, dialog, rows, enter } = controls(page);
  const rail = page.getByRole('navigation');
  const listed = (name) => dialog.getByRole('row').filter({ has: page.getByText(name, { exact: true }) });
  const open = dialog.getByRole('row').filter({ hasText: 'open now' });

  await enter('Campaign name', 'North');
  await makeFirst(page, 'Saker');
  await field('Search guns').fill('saker');
  await linstock.menu('campaign.new');
  await enter('Campaign name', 'South');
  await makeFirst(page, 'Dragon');
  await expect(rows).toHaveText([/Dragon/]);

  await rail.getByTitle('Switch campaign').click();
  await enter('Campaign name', 'Far South');
  await expect(rail).toContainText('Far South');
  await button('Copy', listed('North')).click();
  await expect(field('Campaign name', open)).toHaveValue('North (copy)');
  await button('Delete', listed('North')).click();
  await expect(button('Open', listed('North'))).toHaveCount(0);
  await button('Bring back', listed('North')).click();
  await button('Open', listed('Far South')).click();
  await expect(rows).toHaveText([/Dragon/]);

  await rail.getByTitle('Switch campaign').click();
  await button('Open', listed('North')).click();
  await expect(rows).toHaveText([/Saker/]);
});
