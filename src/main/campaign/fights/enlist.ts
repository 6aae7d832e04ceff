import type { BatteryGun } from '../../../shared/model/battery';
import type { Fight } from '../../../shared/model/fight';
import { weaponKind } from '../../../shared/weapon-kinds';
import { figure } from '../../rules/figures';
import { burnsMatch, emplacingRounds } from '../../rules/firing/timing';
import { reloadRounds } from '../../rules/reloading';
import { specOf, type Campaign } from '../campaign';

/** How guns come into a fight. By default they are emplaced and loaded. */
export interface Arrival {
  unloaded?: boolean;
  unemplaced?: boolean;
  surprised?: boolean;
}

/** Changes the fight: brings the guns in, with no target yet. */
export function enlist(
  campaign: Campaign,
  fight: Fight,
  batteryId: string,
  posts: BatteryGun[],
  arrival: Arrival = {},
): void {
  if (!fight.positions.some((position) => position.batteryId === batteryId)) {
    fight.positions.push({ batteryId, aboard: false, parapet: false, unarmored: false, smoke: { round: 0, run: 0 } });
  }
  for (const { gunId, crew, load } of posts) {
    const spec = specOf(campaign, gunId);
    const { usedOnce, trap } = weaponKind(spec.pattern);
    const pace = reloadRounds(spec, crew.men, load) ?? figure(spec, 'roundsPerShot');
    const setUp = arrival.unemplaced ? emplacingRounds(spec) : 0;
    const empty = !usedOnce && (arrival.unloaded || (arrival.surprised && burnsMatch(spec)));
    fight.stations.push({
      gunId,
      batteryId,
      targetId: null,
      // Neither a trap nor a charge should go off with every volley.
      hold: trap || usedOnce,
      yards: null,
      modifier: 0,
      needed: null,
      spread: {},
      readyAt: fight.round + (empty && !trap ? Math.ceil(pace) : 0),
      pace,
      emptied: 0,
      chore: setUp > 0 ? { kind: 'emplacing', until: fight.round + setUp } : null,
      laidOn: null,
      safeShots: 0,
    });
  }
}
