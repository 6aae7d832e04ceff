// Takes the manual's pictures from the sample campaign: `npm run screenshots`.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Linstock } from '../e2e/support/launch.js';
import { ROOT } from './setup/process.js';

/** Long enough for a forecast or a preview to be drawn. */
const SETTLE_MS = 2500;
const PARTY = [
  ['Brand', 'fighter', 38, 2, ''],
  ['Mirt', 'thief', 21, 7, 'caliver'],
  ['Sister Ana', 'cleric', 27, 4, ''],
  ['Ysolde', 'magicUser', 14, 10, ''],
];
const folder = join(ROOT, 'docs/images');
mkdirSync(folder, { recursive: true });

const linstock = await new Linstock().start();
const { page } = linstock;
/** @param {string} name */
const open = (name) => page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name }).click();
/** @param {string} name */
const choose = (name) => page.getByRole('radio', { name, exact: true }).check();

/**
 * @param {string} name
 * @param {'light' | 'dark'} theme
 */
async function take(name, theme = 'light') {
  await page.mouse.move(80, 560);
  await page.evaluate(() => /** @type {HTMLElement | null} */ (globalThis.document.activeElement)?.blur());
  await page.waitForTimeout(SETTLE_MS);
  await linstock.shot(join(folder, `${name}.png`), theme);
}

try {
  await page.getByRole('button', { name: 'Open the sample siege' }).click();
  await page.getByRole('button', { name: /^Fire \d/ }).waitFor();
  await take('bombardment', 'dark');

  await open('Armory');
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').locator('input').fill('Old Margery');
  await page
    .getByRole('dialog')
    .getByRole('option', { name: /^Old Margery/ })
    .first()
    .click();
  await take('armory');

  await open('Workshop');
  await page.getByLabel('Pattern', { exact: true }).selectOption('dragon');
  for (const choice of ['Steel', 'Curved', 'Princely']) await choose(choice);
  await page.getByLabel('Make it individual').check();
  await take('workshop');

  for (const screen of ['Planner', 'Stores', 'Print']) {
    await open(screen);
    await take(screen.toLowerCase());
  }

  await open('Rules');
  await choose('Gentle');
  await page.getByRole('button', { name: 'Firing' }).click();
  await take('rules');

  await linstock.call('campaign.create', { name: 'The north road' });
  for (const [name, characterClass, hitPoints, armorClass, give] of PARTY)
    await linstock.call('people.add', {
      name,
      characterClass,
      level: 5,
      hitPoints,
      armorClass,
      give,
      playerCharacter: true,
    });
  await page.getByRole('navigation', { name: 'Screens' }).getByText('The north road').waitFor();
  await open('Fights');
  await page.getByLabel('Enemies').fill('6 bandits, arquebus; captain, 2 flintlock pistols');
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await page.getByRole('rowheader', { name: 'Mirt' }).click();
  await page.keyboard.type('if');
  await take('fight');
} finally {
  await linstock.dispose();
}
