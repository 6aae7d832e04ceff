import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test as base, expect, Linstock, runCli } from './support';

/** A server of the test's own, which stands for the outside world. */
const test = base.extend<{ outside: { url: string; requests: string[] } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  outside: async ({}, use) => {
    const requests = [];
    const server = createServer((request, response) => response.end(String(requests.push(request.url))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ url: `http://127.0.0.1:${server.address().port}/`, requests });
    server.close().closeAllConnections();
  },
});

const mainWindow = (linstock) => linstock.electron.browserWindow(linstock.page);
const pageSize = (linstock) => linstock.page.evaluate(() => [innerWidth, innerHeight]);

test('a fresh profile makes no network request', async ({ outside }) => {
  const linstock = new Linstock();
  const netLog = join(linstock.profile, 'net-log.json');
  try {
    await linstock.start([`--log-net-log=${netLog}`]);
    await linstock.call('campaign.create', { name: 'Quiet' });
    await linstock.call('guns.add', { patternId: 'saker' });
    // One request is let through on purpose, to show that the log would have caught another.
    await linstock.electron.evaluate(async ({ session }, url) => {
      const open = session.fromPartition('control');
      open.webRequest.onBeforeRequest(null);
      await open.fetch(url);
    }, outside.url);
    await linstock.quit();

    const { events } = JSON.parse(readFileSync(netLog, 'utf8'));
    const urls = events.map(({ params }) => params?.url).filter((url) => /^(http|ws)/.test(url));
    expect([...new Set(urls.map((url) => new URL(url).href))]).toEqual([outside.url]);
  } finally {
    await linstock.dispose();
  }
});

test('the page cannot fetch, navigate, open a window or gain a permission', async ({ linstock, outside }) => {
  const { page, electron } = linstock;
  await linstock.call('patterns.list');
  const home = page.url();
  const window = await mainWindow(linstock);

  await expect(page.evaluate((url) => fetch(url, { mode: 'no-cors' }), outside.url)).rejects.toThrow('Failed to fetch');
  const pastThePolicy = window.evaluate(({ webContents }, url) => webContents.session.fetch(url), outside.url);
  await expect(pastThePolicy).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  expect(await page.evaluate(() => open('paper.html') === null)).toBe(true);

  const prevented = await window.evaluate(({ webContents }) => {
    void webContents.executeJavaScript("location.href = 'paper.html'");
    return new Promise((resolve) =>
      webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    );
  });
  expect(prevented).toBe(true);
  expect(await window.evaluate(({ webContents }) => webContents.getURL())).toBe(home);
  expect(electron.windows().filter((other) => other.url().includes('paper'))).toEqual([]);
  expect(outside.requests).toEqual([]);
});

test('only the main window has the bridge, and no window has Node', async ({ linstock }) => {
  await linstock.call('campaign.create', { name: 'Bridge' });
  const globals = await linstock.electron.evaluate(async ({ BrowserWindow }) => {
    const look = "[location.pathname, ['linstock', 'require', 'process'].filter((name) => name in window)]";
    const windows = BrowserWindow.getAllWindows();
    return Object.fromEntries(await Promise.all(windows.map(({ webContents }) => webContents.executeJavaScript(look))));
  });
  expect(globals).toEqual({ '/index.html': ['linstock'], '/store.html': [] });
});

test('another window is refused even when it is given the bridge', async ({ linstock }) => {
  const result = await linstock.electron.evaluate(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/out/preload/window.cjs`;
    const other = new BrowserWindow({ show: false, webPreferences: { preload } });
    await other.loadURL('linstock://app/store.html');
    return other.webContents.executeJavaScript("linstock.call('patterns.list', {})");
  });
  expect(result).toMatchObject({ ok: false, error: { code: 'not-allowed' } });
});

test('a second launch brings the first forward and leaves', async ({ linstock }) => {
  const window = await mainWindow(linstock);
  await window.evaluate((window) => window.hide());
  const second = await runCli([`--user-data-dir=${linstock.profile}`]);
  expect(second.code).toBe(0);
  await expect.poll(() => window.evaluate((window) => window.isVisible())).toBe(true);
});

test('closing the window quits, and its size and last folder are remembered', async ({ linstock }) => {
  const window = await mainWindow(linstock);
  await linstock.call('campaign.create', { name: 'Habits' });
  await linstock.answerSave(join(linstock.profile, 'habits.linstock'));
  await linstock.call('files.export');
  await window.evaluate((window) => window.setContentSize(1010, 630));
  await expect.poll(() => pageSize(linstock)).toEqual([1010, 630]);
  await window.evaluate((window) => void setImmediate(() => window.close()));
  await expect.poll(() => linstock.running).toBe(false);
  await linstock.start();
  await expect.poll(() => pageSize(linstock)).toEqual([1010, 630]);
  await linstock.answerOpen(null);
  await linstock.tryCall('files.import');
  expect((await linstock.lastDialog()).defaultPath).toBe(linstock.profile);
});

test('source marks are off until asked for, and stay as they are set; a changed figure always has one', async ({
  linstock,
}) => {
  const marks = () => linstock.page.getByRole('img', { name: /^(Published|Ruling|House rule): / });
  const ticked = () =>
    linstock.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('sources').checked);
  await linstock.call('campaign.create', { name: 'Sources' });
  const { ids } = await linstock.call('guns.add', { patternId: 'saker' });
  await linstock.page.getByRole('button', { name: 'Damage S-M: 3-30' }).click();
  await expect(linstock.page.getByText('Published: Dragon #60')).toBeVisible();
  await expect(marks()).toHaveCount(0);
  await linstock.call('guns.override', { id: ids[0], key: 'damageL', value: '4d10' });
  await expect(marks()).toHaveAccessibleName('House rule: The DM');

  await linstock.menu('sources');
  await expect(marks().first()).toHaveAccessibleName('Published: Dragon #60');
  await linstock.restart();
  await expect(marks().first()).toHaveAccessibleName('Published: Dragon #60');
  expect(await ticked()).toBe(true);
  await linstock.menu('sources');
  await expect(marks()).toHaveCount(1);
  expect(await ticked()).toBe(false);
});

test('a damaged record of the window does not stop the app', async ({ linstock }) => {
  const usual = await pageSize(linstock);
  await linstock.quit();
  writeFileSync(join(linstock.profile, 'window.json'), '{"bounds":{"width":"wi');
  await linstock.start();
  await expect.poll(() => pageSize(linstock)).toEqual(usual);
});

test('an unexpected error, in main or in the page, is shown and logged', async ({ linstock }) => {
  await linstock.electron.evaluate(() => {
    setImmediate(() => {
      throw new Error('The match went out');
    });
  });
  await expect(linstock.page.getByText('The match went out')).toBeVisible();
  expect(readFileSync(join(linstock.profile, 'logs/errors.log'), 'utf8')).toContain('Error: The match went out');

  await linstock.page.evaluate(() => void Promise.reject(new Error('The pan is wet')));
  await expect(linstock.page.getByText('The pan is wet')).toBeVisible();
  await expect.poll(() => readFileSync(join(linstock.profile, 'logs/errors.log'), 'utf8')).toContain('The pan is wet');
  expect(linstock.pageErrors.splice(0)).toMatchObject([{ message: 'The pan is wet' }]);
});

test('the command line gives help, and the cause of a mistake', async () => {
  expect(await runCli(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('linstock export INPUT') });
  const out = test.info().outputPath('out.pdf');
  const mistake = await runCli(['export', 'armory.csv', '--as', 'posters', '--out', out]);
  expect(mistake).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('--as cannot be "posters"') });
  expect(existsSync(out)).toBe(false);
});

test('an export runs beside the open app, and replaces its file', async ({ linstock }) => {
  const [input, out] = [join(linstock.profile, 'armory.csv'), join(linstock.profile, 'out.csv')];
  writeFileSync(input, 'pattern,name\nsaker,Long Meg\n');
  writeFileSync(out, 'stale');
  await linstock.call('campaign.create', { name: 'Untouched' });
  const sameProfile = `--user-data-dir=${linstock.profile}`;
  const { code } = await runCli(['export', sameProfile, input, '--as', '--disable-gpu', 'csv', '--out', out]);
  expect(code).toBe(0);
  expect(readFileSync(out, 'utf8')).toContain('Long Meg,Saker');
  expect(await linstock.call('guns.list')).toEqual([]);
});

test('a file named at launch is offered for import, by the first launch or a second', async ({ linstock }) => {
  for (const name of ['Long Meg', 'Mons Peg']) {
    writeFileSync(join(linstock.profile, `${name}.csv`), `pattern,name\nsaker,${name}\n`);
  }
  await linstock.call('campaign.create', { name: 'Handed over' });
  await linstock.quit();
  await linstock.start([join(linstock.profile, 'Long Meg.csv')]);
  await expect(linstock.page.getByRole('dialog')).toContainText('Long Meg');
  await linstock.page.keyboard.press('Escape');

  await runCli([`--user-data-dir=${linstock.profile}`, 'Mons Peg.csv'], { cwd: linstock.profile });
  await expect(linstock.page.getByRole('dialog')).toContainText('Mons Peg');
});
