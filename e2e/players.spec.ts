import { expect, test } from './support';

const isPlayers = (page) => page.url().includes('/players.html');
const playersPage = async ({ electron }) => {
  await expect.poll(() => electron.windows().some(isPlayers)).toBe(true);
  return electron.windows().find(isPlayers);
};

/** Runs in main, on the players' BrowserWindow. */
const withWindow = ({ electron }, work) =>
  electron.evaluate(({ BrowserWindow }, work) => {
    const window = BrowserWindow.getAllWindows().find(({ title }) => title.includes('players'));
    return window ? (0, eval)(work)(window) : 'closed';
  }, String(work));

test('a fight is played with both windows open, and no secret is sent to the players’', async ({ linstock }) => {
  const { page, electron } = linstock;
  const call = (name, input?) => linstock.call(name, input);
  await call('campaign.create', { name: 'Mirewood' });
  await electron.evaluate(({ app }) => {
    globalThis.sent = [];
    app.on('web-contents-created', (_event, contents) => {
      const send = contents.send.bind(contents);
      contents.send = (...message) => (globalThis.sent.push(message), send(...message));
    });
  });
  await call('people.add', { name: 'Wren', playerCharacter: true, hitPoints: 40 });
  const { ids } = await call('guns.add', { patternId: 'flintlock-pistol', name: 'Widowmaker' });
  await call('guns.edit', { ids, alias: 'iron wand', secretNotes: 'Cursed by the baron', enchantment: -2 });
  await call('guns.transfer', { ids, holder: 'Wren' });

  await page.keyboard.press('F5');
  const players = await playersPage(linstock);
  const copy = page.getByRole('region', { name: 'Players’ window' });
  const row = (name) => players.getByRole('listitem').filter({ hasText: name });
  await expect(players.getByRole('heading')).toHaveText('Mirewood');

  await test.step('a handout goes up, and undo takes it down', async () => {
    await page.getByRole('button', { name: 'Show to players' }).click();
    await expect(players.getByRole('heading')).toHaveText('Iron wand');
    await expect(copy).toContainText('Iron wand');
    await expect(players.getByRole('article')).toContainText('1-6 1d6');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(players.getByRole('heading')).toHaveText('Mirewood');
  });

  const { id } = await call('fights.skirmish', { foes: '2 bandits, arquebus, hp 977', yards: 20 });
  const lurking = await call('fights.reinforce', { id, line: 'ogre, caliver', hidden: true, at: 333 });
  const [wren, bandits] = (await call('fights.get', { id })).combatants;
  const safe = Object.fromEntries([...ids, ...bandits.gunIds].map((gun) => [gun, { firing: 'safe', aim: 'miss' }]));

  await test.step('a volley plays as smoke, unless motion is reduced', async () => {
    await expect(row('Bandits')).toContainText('Unhurt');
    const smokes = () =>
      players.evaluate(() => new Promise((resolve) => addEventListener('animationstart', () => resolve(true))));
    await Promise.all([smokes(), call('fights.fire', { id, calls: safe })]);
    await expect(row('Wren')).toContainText(/Iron wand – Loading/);
    await players.emulateMedia({ reducedMotion: 'reduce' });
    await expect(players.locator('.flash').first()).toHaveCSS('animation-name', 'none');
    await expect(players.locator('main')).toContainText((await call('fights.get', { id })).lines.at(-1).text);
  });

  await test.step('it is held while a wound is corrected, and blanked over a dialog', async () => {
    await page.keyboard.press('F7');
    await expect(copy.getByRole('button', { name: 'Hold' })).toHaveAttribute('aria-pressed', 'true');
    await call('fights.harm', { id, combatantId: wren.id, points: 39 });
    await call('history.undo');
    await call('fights.harm', { id, combatantId: [wren.id, bandits.id, ...lurking.combatantIds], points: 3 });
    await expect(row('Wren')).toContainText('40 of 40');
    await linstock.menu('players.hold');
    await expect(row('Wren')).toContainText('37 of 40');
    await expect(row('Bandits')).toContainText('1 Hurt');
    await linstock.menu('about');
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('F6');
    await expect(players.locator('main')).toHaveText('');
    await withWindow(linstock, ({ webContents }) => webContents.sendInputEvent({ type: 'keyDown', keyCode: 'F6' }));
    await expect(row('Wren')).toBeVisible();
    await page.keyboard.press('Escape');
  });

  const sent = await electron.evaluate(() => globalThis.sent);
  expect(new Set(sent.map(([channel]) => channel))).toEqual(new Set(['linstock:scene']));
  const everything = sent.map(([, json]) => json).join();
  expect(everything).toMatch(/Iron wand.*Bandits/);
  expect(everything).not.toMatch(/Widowmaker|Cursed|ogre|caliver|arquebus|\b(977|974|333)\b|"left":1,|"0\w{5}"/i);
  // Undo names guns in the menu, which has been built again since the window opened.
  expect(await withWindow(linstock, (window) => window.isMenuBarVisible())).toBe(process.platform === 'darwin');

  await call('fights.fire', { id, combatantIds: lurking.combatantIds, overrule: true });
  await expect(row('Ogre')).toBeVisible();

  await test.step('it has no way to main, and is refused even when it is given one', async () => {
    expect(await players.evaluate(() => [Object.keys(globalThis.players), 'linstock' in globalThis])).toEqual([
      ['onScene'],
      false,
    ]);
    await electron.evaluate(({ app, session }) => {
      const filePath = `${app.getAppPath()}/out/preload/window.cjs`;
      session.fromPartition('players').registerPreloadScript({ type: 'frame', filePath });
    });
    await players.reload();
    expect(await players.evaluate(() => globalThis.linstock.call('guns.list', {}))).toMatchObject({
      error: { code: 'not-allowed' },
    });
  });

  await test.step('it remembers its place, outlives a crash and a lost display, and closes with the app', async () => {
    await withWindow(linstock, (window) => window.setBounds({ x: 40, y: 50, width: 800, height: 450 }));
    await copy.getByRole('button', { name: 'Take down the fight' }).click();
    await page.keyboard.press('F5');
    await expect(copy).toBeHidden();
    await page.keyboard.press('F5');
    await playersPage(linstock);
    expect(await withWindow(linstock, (window) => window.getBounds())).toMatchObject({ width: 800, height: 450 });

    await withWindow(linstock, (window) => window.setFullScreen(true));
    await electron.evaluate(({ screen }) => void screen.emit('display-removed'));
    await expect.poll(() => withWindow(linstock, (window) => window.isFullScreen())).toBe(false);

    const reloaded = withWindow(linstock, ({ webContents }) => {
      webContents.forcefullyCrashRenderer();
      return new Promise((resolve) => webContents.once('did-finish-load', () => resolve(true)));
    });
    expect(await reloaded).toBe(true);
    const text = () =>
      withWindow(linstock, ({ webContents }) => webContents.executeJavaScript('document.body.innerText'));
    await expect.poll(text).toContain('Mirewood');

    await (await electron.browserWindow(page)).evaluate((window) => window.close());
    await expect.poll(() => linstock.running).toBe(false);
  });
});
