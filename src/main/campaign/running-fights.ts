import type { Battery } from '../../shared/model/battery';
import type { Fight } from '../../shared/model/fight';
import { Refusal } from '../../shared/result';
import type { Campaign } from './campaign';

export function runningFights(campaign: Campaign): Fight[] {
  return campaign.fights.all().filter((fight) => !fight.ending);
}

export function fightOfBattery(campaign: Campaign, batteryId: string): Fight | undefined {
  return runningFights(campaign).find(({ positions }) => positions.some((at) => at.batteryId === batteryId));
}

export function fightOfGun(campaign: Campaign, gunId: string): Fight | undefined {
  return runningFights(campaign).find(({ stations }) => stations.some((fightGun) => fightGun.gunId === gunId));
}

export function fightsOfPerson(campaign: Campaign, id: string): Fight[] {
  return runningFights(campaign).filter(({ combatants }) =>
    combatants.some((one) => one.kind === 'person' && one.personId === id),
  );
}

export function requireAtRest(campaign: Campaign, battery: Battery): void {
  const fight = fightOfBattery(campaign, battery.id);
  if (fight) throw new Refusal('not-allowed', `${battery.name} is fighting in “${fight.name}”. End that fight first.`);
}
