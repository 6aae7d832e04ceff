import { expect, test } from './support';
import { controls } from './support/controls';
import { table } from './support/table';

test('an action does what the DM saw, once', async ({ linstock }) => {
  const { page } = linstock;
  const { button, field, press, dialog, rows, toasts, pageOf, tab, enter, screen, more } = controls(page);
  const names = async (call) => (await linstock.call(call)).map(({ name }) => name);
  await linstock.call('campaign.create', { name: 'Spare' });
  await linstock.call('campaign.create', { name: 'Hands' });

  await test.step('an empty campaign leads to a first card', async () => {
    await linstock.page.getByRole('button', { name: 'Print a card' }).dblclick();
    await button('Add gun').dblclick();
    await expect(page.getByText('1 card on 2 pages')).toBeVisible();
    expect(await names('guns.list')).toEqual(['Dragon']);
  });

  await test.step('a hoard waits on its screen, and a double click places only the one that is showing', async () => {
    await screen('Workshop');
    await tab('Treasure');
    const hoard = page.getByRole('region', { name: 'The treasure' }).getByRole('heading', { level: 3 });
    await hoard.first().waitFor();
    const shown = await hoard.allTextContents();
    await screen('Log');
    await screen('Workshop');
    await expect(hoard).toHaveText(shown);
    await page.getByRole('button', { name: /^Place \d/ }).dblclick({ delay: 150 });
    expect(await names('guns.list')).toEqual(['Dragon', ...shown]);
    await page.keyboard.press('ControlOrMeta+z');
  });

  await test.step('a half-made pattern waits too', async () => {
    await screen('Patterns');
    await press('New pattern');
    await field('Name').fill('Thunder tube');
    await screen('Log');
    await screen('Patterns');
    await expect(field('Name')).toHaveValue('Thunder tube');
    await press('Cancel');
  });

  await test.step('so does the past that a gun is being given', async () => {
    await screen('Armory');
    await more('Age…', 'Care');
    await field('Years').fill('33');
    await screen('Log');
    await screen('Workshop');
    await expect(field('Years')).toHaveValue('33');
  });

  await test.step('the key of a button that is disabled does nothing', async () => {
    await field('Years').fill('3');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(toasts).toContainText('aged 3 years');
    await expect(button('Age it')).toBeDisabled();
    await page.keyboard.press('ControlOrMeta+Enter');
    // This waits its turn behind whatever the key has sent.
    expect(await linstock.call('history.undo')).toMatchObject({ label: 'Age Dragon' });
    expect(await toasts.textContent()).not.toContain('aged 0 years');
  });

  await test.step('a held key does not type in the dialog that it opened', async () => {
    await screen('Walls & ships');
    await page.keyboard.down('w');
    await expect(field('Name', dialog)).toBeFocused();
    await page.keyboard.down('w');
    await page.keyboard.up('w');
    await page.keyboard.down('o');
    await page.keyboard.down('o');
    await page.keyboard.up('o');
    await expect(field('Name', dialog)).toHaveValue('oo');
    await page.keyboard.press('Escape');
  });

  await test.step('a removal says so, with Undo, and a held key removes one gun', async () => {
    await linstock.call('guns.add', { patternId: 'caliver', count: 3, place: 'Gate' });
    await screen('Armory');
    await rows.first().click();
    for (let held = 0; held < 3; held++) {
      await page.keyboard.down('Delete');
      await expect(pageOf('Caliver 2')).toBeVisible();
    }
    await page.keyboard.up('Delete');
    await expect(toasts).toContainText('Removed Caliver 1.');
    await press('Undo', toasts);
    await expect(rows).toHaveCount(4);
    await expect(toasts).toBeEmpty();
  });

  await test.step('a gun that an edit takes out of the list is no longer chosen', async () => {
    await rows.last().click();
    await pageOf('Dragon').waitFor();
    await field('Search guns').fill('gate');
    await pageOf('Caliver 1').waitFor();
    await enter('Place', 'Cellar');
    await expect(toasts).toContainText('1 gun left this list.');
    await page.getByRole('listbox', { name: 'Guns' }).press('Delete');
    expect(await names('guns.list')).toHaveLength(4);
    await press('Show', toasts);
    await expect(pageOf('Caliver 1')).toBeVisible();
  });

  await test.step('a dialog counts only the guns that it will touch', async () => {
    const [{ id }] = await linstock.call('guns.list');
    await linstock.call('guns.sell', { ids: [id], gp: 1, buyer: '' });
    await page.getByRole('listbox', { name: 'Guns' }).press('ControlOrMeta+a');
    await pageOf('4 guns').waitFor();
    await more('Transfer…');
    await expect(dialog.getByRole('heading')).toHaveText('Transfer 3 guns');
    await page.keyboard.press('Escape');
  });

  await test.step('a double click deletes one campaign, which can be had back', async () => {
    await linstock.menu('campaign.switch');
    await button('Delete').first().dblclick({ delay: 150 });
    await expect(dialog.getByRole('status')).toContainText('Deleted');
    expect((await linstock.call('campaign.list')).filter(({ deleted }) => deleted)).toHaveLength(1);
    await press('Undo', dialog);
    await expect(dialog.getByRole('heading', { name: 'Deleted' })).toBeHidden();
  });
});

test('a click reaches what was pressed, whatever leaving a field changes before the release', async ({ linstock }) => {
  const { page } = linstock;
  const { button, field, press, dialog, rows, toasts, pageOf, tab, enter, screen } = controls(page);
  const names = async () => (await linstock.call('guns.list')).map(({ name }) => name).sort();
  const gun = (name) => rows.filter({ hasText: name });
  const chosen = rows.and(page.locator('[aria-selected=true]')).locator('.name');
  async function hold(control, meanwhile) {
    await control.hover();
    await page.mouse.down();
    await meanwhile();
    await page.mouse.up();
  }
  async function holdUntilMoved(control) {
    await control.scrollIntoViewIfNeeded();
    const { y } = await control.boundingBox();
    await hold(control, () => expect.poll(async () => (await control.boundingBox())?.y ?? y).not.toBe(y));
  }
  async function clickAgain() {
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }
  await linstock.call('campaign.create', { name: 'Hands' });
  for (const name of ['Adder', 'Bess', 'Crow', 'Dove', 'Eagle', 'Finch'])
    await linstock.call('guns.add', { patternId: 'saker', name });

  await test.step('a gun that a new name moves, by a click, a double click or a range', async () => {
    await gun('Adder').click();
    await field('Name', pageOf('Adder')).fill('Viper');
    await holdUntilMoved(gun('Bess'));
    await field('Name', pageOf('Bess')).fill('Wasp');
    await holdUntilMoved(gun('Crow'));
    await clickAgain();
    await expect(chosen).toHaveText(['Crow']);
    await field('Name', pageOf('Crow')).fill('Yeoman');
    await page.keyboard.down('Shift');
    await holdUntilMoved(gun('Eagle'));
    await page.keyboard.up('Shift');
    await expect(chosen).toHaveText(['Dove', 'Eagle', 'Yeoman']);
  });

  await test.step('a press that is dragged away does nothing', async () => {
    await hold(button('Arm a force…'), () => gun('Finch').hover());
    await gun('Dove').click();
    await expect(pageOf('Dove')).toBeVisible();
    await expect(dialog).toHaveCount(0);
  });

  await test.step('Undo takes back what it names, and what is being typed waits', async () => {
    await page.keyboard.press('Delete');
    await field('Name', pageOf('Eagle')).fill('Egret');
    await press('Undo', toasts);
    await expect.poll(names).toEqual(['Dove', 'Eagle', 'Finch', 'Viper', 'Wasp', 'Yeoman']);
    await expect(button('Redo')).toBeEnabled();
    await expect(gun('Dove')).toBeVisible();
    await gun('Viper').click();
    await pageOf('Viper').waitFor();
    await page.keyboard.press('Delete');
    await field('Name', pageOf('Wasp')).fill('Wren');
    await page.getByRole('button', { name: /^Undo.*Remove Viper/ }).click();
    await expect(button('Redo')).toBeEnabled();
    await page.keyboard.press('Enter');
    await expect.poll(names).toEqual(['Dove', 'Egret', 'Finch', 'Viper', 'Wren', 'Yeoman']);
  });

  await test.step('a note is saved as it is typed, so it is what Undo names', async () => {
    await tab('Notes');
    const notes = page.getByRole('textbox', { name: 'Notes', exact: true });
    await notes.fill('Cracked');
    const undo = page.getByRole('button', { name: /^Undo/ });
    await expect(undo).not.toContainText('Rename');
    await undo.click();
    await expect(undo).toContainText('Rename');
    await expect(notes).toHaveValue('');
  });

  await test.step('a person in a long list, and the words of a tick box', async () => {
    for (let number = 10; number < 40; number++) await linstock.call('people.add', { name: `Man ${number}` });
    await tab('People');
    await expect(field('Name')).toHaveValue('Man 10');
    await field('Name').fill('Zeno');
    await holdUntilMoved(page.getByRole('button', { name: /^Man 12/ }));
    await expect(field('Name')).toHaveValue('Man 12');
    for (let down = 0; down < 25; down++) await page.keyboard.press('ArrowDown');
    await expect(field('Name')).toHaveValue('Man 37');
    await enter('Name', 'Abel');
    await expect(page.getByRole('button', { name: /^Abel/ })).toBeInViewport();
    await field('Level').fill('many');
    await holdUntilMoved(page.getByText('Arquebus', { exact: true }));
    await expect(field('Arquebus')).toBeChecked();
  });

  const { row, keys, type, round } = table(linstock);
  const hitPoints = (name) => row(name).getByRole('button', { name: 'Hit points' });

  await test.step('damage that is typed and left goes to whom it was typed for, and a scroll does not end it', async () => {
    await linstock.call('people.add', { name: 'Mirt', playerCharacter: true, hitPoints: 20 });
    const { id } = await linstock.call('fights.skirmish', { foes: 'captain, hp 30; ogre, hp 25; 40 orcs', yards: 60 });
    await screen('Fights');
    await row('Orcs').getByRole('button', { name: 'Show each' }).click();
    await hitPoints('Captain').click();
    await type('1');
    await page.mouse.wheel(0, 2000);
    await expect(row('Orcs 40')).toBeInViewport();
    await type('2');
    await hitPoints('Ogre').click();
    await type('7');
    await keys('Escape');
    await hitPoints('Ogre').click();
    await type('2');
    await page.getByRole('button', { name: /^End round/ }).click();
    await round(2);
    await expect(row('Captain')).toContainText('18 of 30');
    await expect(row('Ogre')).toContainText('23 of 25');
    await linstock.call('fights.end', { id });
  });

  await test.step('the dice of a troop’s volley open on the man whose dice were typed', async () => {
    const { id } = await linstock.call('fights.skirmish', { foes: '3 bandits, arquebus', yards: 40 });
    await screen('Log');
    await screen('Fights');
    await row('Bandits').getByRole('textbox').fill('99 20 7');
    await keys('f');
    await expect(row('Bandits')).toContainText('Loading');
    await keys('w');
    await expect(page.getByRole('dialog').getByLabel(/^Arquebus 1\b.*Burst d100/)).toBeFocused();
    await keys('Escape');
    await linstock.call('fights.end', { id });
  });

  await test.step('a gun that a typed die bursts keeps its place, and a crew grows by each quick click', async () => {
    // In a table this long, a gun that is out of the fight sinks to the foot.
    const { ids: gunIds } = await linstock.call('guns.add', { patternId: 'saker', count: 13 });
    const battery = await linstock.call('batteries.create', { name: 'Ours', gunIds });
    const target = { name: 'The gate', points: 900, yards: 200, material: 'wood' };
    const { id } = await linstock.call('fights.start', { name: 'The ford', batteryIds: [battery.id], target });
    await screen('Log');
    await screen('Fights');
    const { rows } = await linstock.call('fights.get', { id });
    const [first, second] = rows;
    const dice = Object.fromEntries(gunIds.map((gunId) => [`${gunId}/burst/0`, 100]));
    await linstock.call('fights.fire', { id, dice });
    await expect(row(second.name)).toContainText('Loading');
    await keys('w');
    const die = ({ name }, kind) => dialog.getByLabel(new RegExp(`^${name} .*: ${kind}$`));
    await die(first, 'Burst d100').fill('1');
    await holdUntilMoved(die(second, 'Attack d20'));
    await expect(dialog.getByRole('textbox').first()).toHaveAccessibleName(new RegExp(`^${first.name} bursts`));
    await expect(die(second, 'Attack d20')).toBeFocused();
    await keys('Escape');

    const men = row(second.name).locator('.men');
    const before = Number(await men.textContent());
    await button(`One man more at ${second.name}`).click();
    await clickAgain();
    await expect(men).toHaveText(String(before + 2));
  });
});
