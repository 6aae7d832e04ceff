/** The window's controls, by the names that a DM sees. */
export function controls(page) {
  const exact =
    (role) =>
    (name, within = page) =>
      within.getByRole(role, { name, exact: true });
  const field = (name, within = page) => within.getByLabel(name, { exact: true });
  const button = exact('button');
  const radio = exact('radio');
  return {
    button,
    field,
    radio,
    press: (name, within = page) => button(name, within).click(),
    toasts: page.locator('.toasts'),
    dialog: page.getByRole('dialog'),
    rows: page.getByRole('listbox', { name: 'Guns' }).getByRole('option'),
    totals: page.getByRole('region', { name: 'Gun list' }).getByRole('status'),
    pageOf: exact('article'),
    tab: (name) => radio(name).check(),
    async enter(name, text) {
      await field(name).fill(text);
      await field(name).press('Enter');
    },
    async screen(name) {
      const link = page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name, exact: true });
      await link.click();
      await page.locator('main h1').waitFor();
    },
    async more(name, menu = 'More') {
      await button(menu).click();
      await page.locator(':popover-open').getByRole('button', { name }).click();
    },
  };
}
