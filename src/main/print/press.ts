import { BrowserWindow, nativeImage, session } from 'electron';
import type { Printer } from '../../shared/contract/print';
import { TO_WRITE, type Laid, type PageContent, type PaperJob, type Press } from '../../shared/paper';
import { Refusal } from '../../shared/result';
import { pageUrl, serve } from '../windows/protocol';
import { SAFE_PREFERENCES } from '../windows/security';
import { pastCancelling, shareDone, waitFor } from '../long-work';
import { duplexOf, notPrinted, paperOf, spool, type PrintRun } from './spooler';

const PAGES_A_STEP = 20;
const PICTURE_DPI = 300;
const [POINTS_AN_INCH, PIXELS_AN_INCH] = [72, 96];

type Output = 'pdf' | 'png' | 'printer';

/** A hidden window for one job. It has no preload, so it knows only the document that it is handed. */
class PressWindow {
  private readonly window: BrowserWindow;
  private readonly loaded: Promise<void>;
  /** Rejects when the window closes or dies, since a call into it would then never settle. */
  readonly stopped: Promise<never>;

  constructor(output: Output) {
    const partition = session.fromPartition('paper');
    serve(partition);
    this.window = new BrowserWindow({
      show: false,
      frame: false,
      skipTaskbar: true,
      enableLargerThanScreen: true,
      webPreferences: {
        ...SAFE_PREFERENCES,
        session: partition,
        backgroundThrottling: false,
        offscreen: output === 'png',
        // A job is over before V8's best compiler has repaid its time, which two cores cannot spare.
        additionalArguments: ['--js-flags=--no-turbofan'],
      },
    });
    this.window.excludedFromShownWindowsMenu = true;
    this.stopped = new Promise((_resolve, reject) => {
      this.window.on('closed', () => reject(new Refusal('cancelled', 'Printing was cancelled.')));
      this.window.webContents.on('render-process-gone', (_event, { reason }) =>
        // Destroying a window from inside this event crashes Electron.
        setImmediate(() => reject(new Refusal('unexpected', `The pages could not be drawn (${reason}).`))),
      );
    });
    this.loaded = this.window.loadURL(pageUrl('paper') + (output === 'pdf' ? TO_WRITE : ''));
    this.loaded.catch(() => undefined);
  }

  private ask<Name extends keyof Press>(
    name: Name,
    ...inputs: Parameters<Press[Name]>
  ): Promise<Awaited<ReturnType<Press[Name]>>> {
    // As one string, which parses far faster than a literal and cannot be taken for code.
    const json = JSON.stringify(JSON.stringify(inputs));
    return this.window.webContents.executeJavaScript(`press.${name}(...JSON.parse(${json}))`);
  }

  private async set(job: PaperJob): Promise<Laid> {
    await this.loaded;
    return this.ask('set', job);
  }

  private async draw({ pages }: Laid): Promise<void> {
    for (let page = 0; page < pages; page += PAGES_A_STEP) {
      await this.ask('draw', page, page + PAGES_A_STEP);
      // Chromium's own printing is the longer half, and tells nothing of how it goes.
      shareDone(Math.min(pages, page + PAGES_A_STEP) / (pages * 2));
    }
  }

  /** Writing the pages out ourselves is several times as quick. Only Chromium can find and shape other scripts. */
  async pdf(given: Promise<PaperJob>): Promise<Uint8Array> {
    // The libraries load once the window has, while it waits for the document or lays it out.
    const libraries = this.loaded.then(() => import('./pdf'));
    const [job, laid, { pdfFile, unscaled }] = await Promise.all([
      given,
      given.then((made) => this.set(made)),
      libraries,
    ]);
    const write = (from: number): Promise<PageContent[]> => this.ask('write', from, from + PAGES_A_STEP);
    // The window is kept some steps ahead, so that it never waits for main.
    const steps = [0, 1, 2, 3].map((step) => write(step * PAGES_A_STEP));
    const file = await pdfFile(job.document.title, laid);
    if (!file) {
      await Promise.all([...steps, this.draw(laid)]);
      return unscaled(await this.window.webContents.printToPDF({ preferCSSPageSize: true, printBackground: true }));
    }
    for (const [at, step] of steps.entries()) {
      for (const page of await step) file.addPage(page);
      shareDone(Math.min(1, ((at + 1) * PAGES_A_STEP) / laid.pages));
      if (steps.length * PAGES_A_STEP < laid.pages) steps.push(write(steps.length * PAGES_A_STEP));
    }
    return file.save();
  }

  async png(job: PaperJob): Promise<Buffer> {
    const laid = await this.set(job);
    const { width, height } = laid;
    await this.draw(laid);
    const pixels = (points: number): number => Math.round((points * PICTURE_DPI) / POINTS_AN_INCH);
    const size = { width: pixels(width), height: pixels(height) };
    this.window.setContentSize(size.width, size.height);
    await this.ask('show', PICTURE_DPI / PIXELS_AN_INCH);
    // `capturePage` takes whatever frame was last drawn, which on a busy machine can be blank. This draws a new one.
    const devTools = this.window.webContents.debugger;
    devTools.attach();
    const { data } = (await devTools.sendCommand('Page.captureScreenshot')) as { data: string };
    return nativeImage.createFromBuffer(Buffer.from(data, 'base64')).resize(size).toPNG();
  }

  /** For Windows, which has no spooler that takes a PDF. */
  async print(job: PaperJob, { printer, copies }: PrintRun): Promise<void> {
    const laid = await this.set(job);
    const { width, height } = laid;
    await this.draw(laid);
    const options: Electron.WebContentsPrintOptions = {
      // The system's dialog would put its own paper, sides and scale in place of these.
      silent: true,
      deviceName: printer,
      copies,
      collate: true,
      // By name, since `print` measures paper in other units than `printToPDF`.
      pageSize: paperOf(job),
      landscape: width > height,
      margins: { marginType: 'none' },
      scaleFactor: 100,
      printBackground: true,
      duplexMode: duplexOf(job),
    };
    return new Promise((resolve, reject) => {
      this.window.webContents.print(options, (printed, reason) => {
        if (printed) resolve();
        else if (/cancel/i.test(reason)) reject(new Refusal('cancelled', 'Printing was cancelled.'));
        else reject(notPrinted(reason));
      });
    });
  }

  close(): void {
    if (!this.window.isDestroyed()) this.window.destroy();
  }
}

async function run<Value>(output: Output, work: (press: PressWindow) => Promise<Value>): Promise<Value> {
  const press = new PressWindow(output);
  try {
    return await waitFor('Making the pages', Promise.race([press.stopped, work(press)]));
  } finally {
    press.close();
  }
}

/** The window starts while the job is still being made. */
export function toPdf(job: PaperJob | Promise<PaperJob>): Promise<Uint8Array> {
  return run('pdf', (press) => press.pdf(Promise.resolve(job)));
}

export function toPng(job: PaperJob): Promise<Buffer> {
  return run('png', (press) => press.png(job));
}

export async function toPrinter(job: PaperJob, printRun: PrintRun): Promise<void> {
  if (process.platform === 'win32') return run('printer', (press) => press.print(job, printRun));
  const pdf = await toPdf(job);
  pastCancelling('Sending it to the printer');
  return spool(pdf, job, printRun);
}

export async function printers(): Promise<Printer[]> {
  const found = (await BrowserWindow.getAllWindows()[0]?.webContents.getPrintersAsync()) ?? [];
  return found.map(({ name, displayName }) => ({ name, label: displayName || name }));
}
