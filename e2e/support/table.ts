import { expect } from '@playwright/test';

/** The Fights screen, through any restart. */
export function table(linstock) {
  const page = () => linstock.page;
  const at = {
    row: (name) =>
      page()
        .getByRole('row')
        .filter({ has: page().getByRole('rowheader', { name }) }),
    target: (name) => page().getByRole('figure', { name }),
    aloud: () => page().getByRole('region', { name: 'To read aloud' }),
    dialog: () => page().getByRole('dialog'),
    round: (round) => expect(page().getByRole('status').getByText(`Round ${round}`, { exact: true })).toBeVisible(),
    type: (text) => page().keyboard.type(text),
    async keys(...keys) {
      for (const key of keys) await page().keyboard.press(key);
    },
    async choose(menu, item) {
      await page().getByRole('button', { name: menu, exact: true }).click();
      await page().getByRole('button', { name: item }).click();
    },
    /** Chooses a row by keyboard, since only those in sight are on the page. */
    async pick(name) {
      const chosen = page().getByRole('region', { name: 'The chosen row' }).locator('.serif');
      await expect(at.dialog()).toHaveCount(0);
      await page().getByRole('heading', { level: 1 }).click();
      await at.keys('Home');
      for (let down = 0; down < 20 && (await chosen.textContent()) !== name; down++) await at.keys('ArrowDown');
      await expect(chosen).toHaveText(name);
    },
    async chooseFor(name, item) {
      await at.pick(name);
      await at.choose(`More for ${name}`, item);
    },
    add: async (patternId, name) => (await linstock.call('guns.add', { patternId, name })).ids[0],
    clipboard: () => linstock.electron.evaluate(({ clipboard }) => clipboard.readText()),
  };
  return at;
}
