import { creditShots } from '../../rules/crews';
import { editBatteryGun } from '../batteries/battery-guns';
import { specOf } from '../campaign';
import { batteryIdOf, type OpenField } from './field';

/** Counts the safe shots so far toward each crew's experience. Gives the guns whose crews have now gained it. */
export function creditCrews({ campaign: draft, fight }: OpenField): string[] {
  return fight.stations.flatMap((station) => {
    const { gunId, safeShots } = station;
    const batteryId = batteryIdOf(station);
    if (!batteryId || safeShots === 0) return [];
    station.safeShots = 0;
    return creditShots(editBatteryGun(draft, batteryId, gunId).crew, specOf(draft, gunId), safeShots) ? gunId : [];
  });
}
