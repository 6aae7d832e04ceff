// Prints plain text cards, fronts and backs, nine to a page: `electron cards.js COUNT FOLDER`.
// Pages of a fixed size with strict containment are the quickest way found to have Chromium do it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow, Menu } from 'electron';

const [count, folder] = process.argv.slice(-2);
const STYLE = `
  @page { size: A4; margin: 0 }
  body { margin: 0; font: 8pt serif }
  section { width: 210mm; height: 296mm; contain: strict; break-after: page }
  div { float: left; width: 63.5mm; height: 88.9mm; contain: strict }`;

const front = (n) => `<div><h3>Gun ${n}</h3>Damage 2d${n % 20}<br>Range ${n} yards<br>Burst ${n % 100}%</div>`;
const back = (n) => `<div><h3>Gun ${n}</h3>Made in the year ${n}, and fired ${n % 50} times since.</div>`;

const pages = [];
for (let first = 0; first < Number(count); first += 9) {
  const nine = Array.from({ length: 9 }, (_, place) => first + place);
  for (const side of [front, back]) pages.push(`<section>${nine.map(side).join('')}</section>`);
}
writeFileSync(join(folder, 'bare.html'), `<!doctype html><style>${STYLE}</style>${pages.join('')}`);

app.setPath('userData', join(folder, 'bare-cards'));
app.disableHardwareAcceleration();
Menu.setApplicationMenu(null);
app.whenReady().then(async () => {
  const window = new BrowserWindow({ show: false });
  window.webContents.session.setSpellCheckerLanguages([]);
  await window.loadFile(join(folder, 'bare.html'));
  writeFileSync(join(folder, 'bare.pdf'), await window.webContents.printToPDF({ preferCSSPageSize: true }));
  app.exit(0);
});
