import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { readPdf } from './pdf';

/** Stands in for the system's printing, and gives the way to read the last job that reached it. */
export async function plugInPrinter({ electron, profile }, name) {
  const [switches, pdf] = [join(profile, 'switches'), join(profile, 'job.pdf')];
  writeFileSync(join(profile, 'lp'), `#!/bin/sh\necho "$@" > '${switches}'\ncat > '${pdf}'\n`, { mode: 0o755 });
  await electron.evaluate(
    ({ app, BrowserWindow }, [name, path]) => {
      process.env.PATH = path + process.env.PATH;
      for (const { webContents } of BrowserWindow.getAllWindows())
        webContents.getPrintersAsync = async () => [{ name }];
      app.on('browser-window-created', (_event, { webContents }) => {
        webContents.print = async ({ pageSize, duplexMode, copies }, done) => {
          const text = await webContents.executeJavaScript('document.body.textContent');
          globalThis.printed = { paper: pageSize, sides: duplexMode, copies, text };
          done(true);
        };
      });
    },
    [name, profile + delimiter],
  );
  return async () => {
    if (process.platform === 'win32') return electron.evaluate(() => globalThis.printed);
    const [, copies, paper, sides] = /-n (\d+).*media=(\S+).*sides=(\S+)/.exec(readFileSync(switches, 'utf8'));
    return { paper, sides, copies: Number(copies), text: (await readPdf(pdf)).text };
  };
}
