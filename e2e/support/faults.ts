import axe from 'axe-core';

/** Answers come in the order asked, so two rounds of calls and frames leave the screen filled. */
export async function settle(linstock) {
  for (let round = 0; round < 2; round++) {
    // A long sum answers out of turn.
    if (round > 0) await linstock.page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
    await linstock.call('campaign.list');
    await linstock.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }
}

/** Serious faults in either theme, and any sideways scrolling: of the top dialog, or else of the window. */
export async function faultsOn(linstock, state) {
  const { page } = linstock;
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  await settle(linstock);
  const faults = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const runOnly = colorScheme === 'dark' ? ['color-contrast'] : undefined;
    const { violations } = await page.evaluate(
      (runOnly) =>
        globalThis.axe.run([...document.querySelectorAll('dialog[open]')].at(-1) ?? document, {
          runOnly,
          resultTypes: ['violations'],
        }),
      runOnly,
    );
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    faults.push(...serious.map(({ id, nodes }) => `${state}, ${colorScheme}: ${id} at ${nodes[0].html.slice(0, 160)}`));
  }
  const wide = await page.evaluate(() =>
    [...document.querySelectorAll('html, main, main *, dialog *')]
      .filter((box) => box.scrollWidth > box.clientWidth + 1 && box.matches('html, main, .scroll'))
      .map((box) => box.className || box.tagName),
  );
  return [...faults, ...wide.map((box) => `${state}: “${box}” is wider than its place`)];
}
