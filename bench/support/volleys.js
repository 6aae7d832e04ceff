import { setTimeout as delay } from 'node:timers/promises';
import { median, repeat, time, typically } from './figures.js';

export const VOLLEYS = 9;
const BUDGET_MS = 50;
/** Until the field has stopped moving from the volley before. */
const GAP_MS = 800;

/** Presses F and undoes it, again and again, with so many guns ready each time. `first` comes just before each key. */
export function fireVolleys(app, id, guns, first) {
  return repeat(VOLLEYS, async () => {
    const { rows } = await app.call('fights.get', { id });
    const ready = rows.filter(({ firesNext }) => firesNext).length;
    if (ready !== guns) throw new Error(`Only ${ready} guns are ready to fire.`);
    await delay(GAP_MS);
    await first?.(rows);
    const ms = await app.timedKey('f', '[data-row] .state');
    await app.call('history.undo');
    return ms;
  });
}

/** Beside it stands the volley of a DM who left no pause for it to be worked out in: another is foreseen in its place. */
export async function volleyLine(work, app, id, guns) {
  const line = typically(work, await fireVolleys(app, id, guns), BUDGET_MS);
  const hasty = await fireVolleys(app, id, guns, ([{ gunId }]) => app.call('fights.foresee', { id, gunId }));
  return { ...line, beside: `${line.beside}; unforeseen ${time(median(hasty))}` };
}
