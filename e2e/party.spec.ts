import { expect, test } from './support';
import { controls } from './support/controls';
import { faultsOn } from './support/faults';

test('a DM enters the party, prepares an encounter, arms the watch, and finds the wounds kept', async ({
  linstock,
}) => {
  test.slow();
  const { page } = linstock;
  const { button, field, press, dialog, rows, tab, enter, screen } = controls(page);
  const key = (name) => page.keyboard.press(name);
  const group = (name, within = page) => within.getByRole('group', { name, exact: true });
  const party = page.getByRole('region', { name: 'The party' });
  const understood = page.getByRole('status', { name: 'Understood' });
  const person = async (name) => (await linstock.call('people.list')).find((one) => one.name === name);
  await linstock.call('campaign.create', { name: 'The road' });
  await linstock.call('guns.add', { patternId: 'dragon', name: 'Old Margery', holder: 'Osric' });
  await screen('Fights');

  await test.step('four characters, a row and an Enter each', async () => {
    await press('Enter the party…');
    for (const row of [
      ['Wren', 't', '5', '22', '6', '2 pistols'],
      ['Aldo', 'f', '6', '41', '2', ''],
      ['Maud', 'c', '5', '28', '4', 'blunderbuss'],
      ['Osric', 'ma', '5', '13', '9', ''],
    ]) {
      for (const [index, text] of row.entries()) {
        if (index > 0) await key('Tab');
        await page.keyboard.type(text);
      }
      await key('Enter');
      await expect(group(row[0])).toBeVisible();
    }
    expect(await person('Wren')).toMatchObject({ characterClass: 'thief', level: 5, left: 22, armorClass: 6, guns: 2 });
    expect(await person('Osric')).toMatchObject({ characterClass: 'magicUser', playerCharacter: true, guns: 1 });
    await field('Give a gun', group('Aldo')).fill('zorgle');
    await key('Enter');
    await expect(group('Aldo')).toContainText('“zorgle” is no pattern');
    await field('Give a gun', group('Aldo')).fill('old margery');
    await key('Enter');
    await field('proficient', group('Old Margery', group('Aldo'))).check();
    await field('THAC0', group('Aldo')).fill('14');
    await key('Enter');
    await expect.poll(() => person('Aldo')).toMatchObject({ thac0: 14, patternIds: ['dragon'] });
    expect(await faultsOn(linstock, 'setting up')).toEqual([]);
    await key('Escape');
    await expect(dialog).toHaveCount(0);
  });

  await test.step('the line shows what it understood and what it did not, and is kept across screens', async () => {
    await field('Enemies').fill('6 Bandits with harquebuses; captain, 2 pistols, zorgle');
    await expect(understood).toContainText(/6 × Bandits\s*Arquebus.*Captain\s*2 × Flintlock pistol.*“zorgle”/s);
    await key('Enter');
    await expect(field('Enemies')).toHaveAttribute('aria-invalid', 'true');
    await screen('Log');
    await screen('Fights');
    await expect(field('Enemies')).toHaveValue(/zorgle$/);
    await field('Enemies').fill('6 bandits, arquebus; captain, 2 pistols');
    await field('Range').fill('45');
    await field('Name').fill('The ford');
    await press('Save for later');
    await expect(field('Enemies')).toHaveValue('');
  });

  await test.step('a saved encounter starts against those who come', async () => {
    await party.getByLabel('Osric').uncheck();
    await page.getByRole('button', { name: /^The ford/ }).click();
    expect(await faultsOn(linstock, 'setting up')).toEqual([]);
    await key('Enter');
    await expect(field('Enemies')).toHaveCount(0);
    const [{ id, name }] = await linstock.call('fights.list');
    const { combatants } = await linstock.call('fights.get', { id });
    expect([name, ...combatants.map((one) => `${one.name} ${one.at}`)]).toEqual([
      'The ford',
      'Wren 0',
      'Aldo 0',
      'Maud 0',
      'Bandits 45',
      'Captain 45',
    ]);
    await linstock.call('fights.harm', { id, combatantId: combatants[0].id, points: 9 });
    await linstock.call('fights.end', { id });
    await page.getByRole('button', { name: /^New skirmish/ }).click();
    await expect(party).toContainText('13 of 22 hp');
  });

  await test.step('armor class is typed and shown ascending', async () => {
    await linstock.call('rules.set', { key: 'tracking.armorScale', value: 'osric' });
    await expect(party).toContainText('AC 18');
    await screen('Armory');
    await tab('People');
    await enter('Armor class', '2');
    await expect(page.getByRole('alert')).toContainText('from 10 to 30');
    await enter('Armor class', '17');
    await expect.poll(async () => (await person('Aldo')).armorClass).toBe(3);
  });

  await test.step('the watch is armed from a preset, with shots that can be counted on a gun’s page', async () => {
    await press('Arm a force…');
    await field('How many').fill('20');
    await press('A town watch');
    await expect(dialog).toContainText('17 × Watchmen');
    await button('Arm them').click();
    await expect(dialog).toHaveCount(0);
    expect(await person('Town watch')).toMatchObject({ guns: 21 });
    await rows.filter({ hasText: 'Caliver 1' }).first().click();
    await tab('Supply');
    await expect(field('Shots carried')).toHaveValue('6');
    await enter('Shots carried', '4');
    await expect(page.getByRole('main')).toContainText('Carries 4 shots');
  });
});
