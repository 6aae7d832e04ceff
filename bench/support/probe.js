// Electron starts here, and loads the program under test unchanged. The bench's orders come over Node's IPC channel,
// since a debugger would add its own time and memory to both sides of each ratio.
import { app, BrowserWindow, dialog, screen } from 'electron';

let frame;
let contents;
const shown = new Promise((resolve) => {
  app.on('web-contents-created', (_event, created) => {
    created.on('dom-ready', () => {
      if (!created.getURL().endsWith('/index.html')) return;
      contents = created;
      // Unlike its web contents, a frame runs a script before the page has finished loading.
      frame = created.mainFrame;
      resolve();
    });
  });
});

/** Input reaches a window through this process, so while it is busy the window is dead. */
const pulse = { timer: undefined, last: 0, longest: 0 };
function beat() {
  const now = performance.now();
  Object.assign(pulse, { last: now, longest: Math.max(pulse.longest, now - pulse.last) });
}

const ORDERS = {
  evaluate: (script) => frame.executeJavaScript(script),
  press(keyCode) {
    contents.focus();
    const types = keyCode.length === 1 ? ['keyDown', 'char', 'keyUp'] : ['keyDown', 'keyUp'];
    for (const type of types) contents.sendInputEvent({ type, keyCode });
  },
  answerSave(filePath) {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  },
  /** To opposite corners, since a window that is covered paints nothing. */
  moveApart() {
    const { x, y, width, height } = screen.getPrimaryDisplay().workArea;
    const players = BrowserWindow.getAllWindows().find((one) => one.webContents.getURL().endsWith('/players.html'));
    const size = players.getBounds();
    players.setPosition(x + width - size.width, y + height - size.height);
    BrowserWindow.fromWebContents(contents).setPosition(x, y);
  },
  takePulse: () => void Object.assign(pulse, { timer: setInterval(beat, 10), last: performance.now(), longest: 0 }),
  longestStall() {
    clearInterval(pulse.timer);
    beat();
    return pulse.longest;
  },
  metrics: () => app.getAppMetrics(),
  quit: () => void setImmediate(() => BrowserWindow.fromWebContents(contents).close()),
};

process.on('message', async ({ id, order, input }) => {
  try {
    await shown;
    process.send({ id, value: await ORDERS[order](input) });
  } catch (error) {
    process.send({ id, error: String(error?.message ?? error) });
  }
});
process.on('disconnect', () => app.exit(1));

await import(process.env.BENCH_PROGRAM);
