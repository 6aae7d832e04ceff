import { setTimeout as delay } from 'node:timers/promises';
import { median, repeat, time, typically } from './figures.js';

export const VOLLEYS = 9;
const BUDGET_MS = 50;
/** Until the field has stopped moving from the volley before. */
const GAP_MS = 800;
/** From one key to the next, for a DM who presses E and then F without looking. */
const HASTE_MS = 150;

/** Presses F and undoes it, again and again, with so many guns ready each time. `first` comes just before each key. */
export function fireVolleys(app, id, guns, first) {
  return repeat(VOLLEYS, async () => {
    const { rows } = await app.call('fights.get', { id });
    const ready = rows.filter(({ firesNext }) => firesNext).length;
    if (ready !== guns) throw new Error(`Only ${ready} guns are ready to fire.`);
    await delay(GAP_MS);
    await first?.();
    const ms = await app.timedKey('f', '[data-row] .state');
    await app.call('history.undo');
    return ms;
  });
}

/** After a pause, and hard upon the end of a round. Beside that stands a volley in whose place another was foreseen. */
export async function volleyLines(work, app, id, guns) {
  const rested = await fireVolleys(app, id, guns);
  const unforeseen = await fireVolleys(app, id, guns, () => app.call('fights.foresee', { id, overrule: true }));
  const hasty = await fireVolleys(app, id, guns, () => app.order('press', 'e').then(() => delay(HASTE_MS)));
  const line = typically(`${work}, in haste`, hasty, BUDGET_MS);
  return [
    typically(work, rested, BUDGET_MS),
    { ...line, beside: `${line.beside}; unforeseen ${time(median(unforeseen))}` },
  ];
}
