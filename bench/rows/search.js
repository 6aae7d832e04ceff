import { setTimeout as delay } from 'node:timers/promises';
import { guns, repeat, typically } from '../support/figures.js';
import { GUN_ROW, SIZES } from '../support/ground.js';

const WORDS = ['saker', 'karsk cul', 'old', 'tower', 'pistol', 'mill'];
/** A quick typist's. */
const GAP_MS = 80;

/** The lengths at which typing or rubbing out a letter changes what is found. Other keys paint no result to time. */
async function tellingLengths(app, word) {
  const found = (length) => app.call('guns.search', { text: word.slice(0, length), offset: 0, limit: 1 });
  const totals = await repeat(word.length + 1, async (length) => (await found(length)).total);
  return totals.map((total, length) => total !== totals[length - 1]);
}

async function typeWords(app, telling) {
  await app.evaluate(() => document.querySelector('[type=search]').focus());
  const times = [];
  for (const [n, word] of WORDS.entries()) {
    const typed = [...word].map((letter, at) => [letter, telling[n][at + 1]]);
    const rubbedOut = typed.map(([, tells]) => ['Backspace', tells]).reverse();
    for (const [key, tells] of [...typed, ...rubbedOut]) {
      if (tells) times.push(await app.timedKey(key, `${GUN_ROW}, .totals`));
      else await app.order('press', key);
      await delay(GAP_MS);
    }
  }
  return times;
}

/** From a key going down in the search field until the guns that it finds are on the screen. */
export async function search(ground) {
  const lines = [];
  for (const size of SIZES) {
    const times = await ground.inArmory(size, async (app) => {
      const telling = await repeat(WORDS.length, (n) => tellingLengths(app, WORDS[n]));
      return typeWords(app, telling);
    });
    lines.push(typically(`Search keystroke, ${guns(size)}`, times, 50));
  }
  return lines;
}
