import type { BatteryListing, BatteryView, BatteryGunView } from '../../../shared/contract/batteries';
import { coin, count, number, roundGold, weight } from '../../../shared/format';
import { groupBy, sumOf } from '../../../shared/lists';
import type { Battery, BatteryGun } from '../../../shared/model/battery';
import type { Provenance, Stat, Total } from '../../../shared/totals';
import { copper, gold, nearest } from '../../../shared/units';
import { burstChance } from '../../rules/bursting';
import { crewWage, tradeOf, usualWage } from '../../rules/crews';
import { figure, fullCrew, horsesFor, weightOf } from '../../rules/figures';
import { loadText } from '../../rules/firing/load-text';
import { shotsInMagazine } from '../../rules/firing/magazine';
import { lookOf } from '../../rules/look';
import type { GunSpec } from '../../rules/gun-spec';
import { costOfShot, priceOf } from '../../rules/prices';
import { reloadRounds } from '../../rules/reloading';
import { unfit } from '../../rules/service';
import { DM, HOUSE, statOf, weakest } from '../../rules/sources';
import { atLocalPrices } from '../../rules/stores/market';
import { shotsLeft } from '../../rules/supplies';
import { plain, total } from '../../rules/totals';
import { specOf, type Campaign } from '../campaign';
import { handsFrom } from '../holders';
import { fightOfBattery } from '../running-fights';
import { aimer, countedOnce } from './gunners';

type CrewedGun = BatteryGun & { spec: GunSpec };

export function listingOf(campaign: Campaign, { id, name, foe, posts }: Battery): BatteryListing {
  return { id, name, foe, gunIds: posts.map(({ gunId }) => gunId), fightId: fightOfBattery(campaign, id)?.id ?? null };
}

function progressOf({ crew, spec: { pattern, rules } }: CrewedGun): string {
  if (crew.drillDays !== null) return `${crew.drillDays} of ${count(rules.crew.drillDays.value, 'day')} of drill`;
  const shots = crew.safeShots[pattern.id];
  return shots ? `${shots} of ${count(rules.crew.safeShots.value, 'safe shot')}` : '';
}

function batteryGunView(campaign: Campaign, foe: boolean, batteryGun: CrewedGun): BatteryGunView {
  const { gunId, crew, load, spec } = batteryGun;
  const hands = handsFrom(spec.gun, crew, undefined);
  return {
    gunId,
    name: spec.gun.name,
    patternName: spec.pattern.name,
    look: lookOf(spec),
    unfit: unfit(spec),
    crew,
    leastCrew: figure(spec, 'minCrew'),
    mostCrew: fullCrew(spec),
    experienced: hands.experienced,
    progress: hands.experienced ? '' : progressOf(batteryGun),
    aimedBy: aimer(campaign, spec)?.name ?? null,
    usualWageCp: usualWage(spec, crew),
    reload: reloadRounds(spec, crew.men, load),
    burst: burstChance(spec, hands, load),
    load,
    loadText: loadText(load),
    shotsLeft: shotsLeft(foe ? null : campaign.stores, spec, load),
  };
}

/** A sum over the guns, with a term for each pattern. */
function summed(
  label: string,
  posts: CrewedGun[],
  of: (batteryGun: CrewedGun) => [value: number, ...from: Provenance[]],
  text: (value: number) => string,
): Stat {
  const { value, terms } = total(
    [...groupBy(posts, ({ spec }) => spec.pattern)].map(([pattern, like]) => {
      const parts = like.map(of);
      const sum = sumOf(parts, ([part]) => part);
      const name = like.length > 1 ? `${pattern.name} ×${like.length}` : pattern.name;
      return plain(name, nearest(sum, 1000), weakest(parts.flatMap(([, ...from]) => from)));
    }),
  );
  return statOf(label, label, text(value), terms);
}

function statsOf(campaign: Campaign, foe: boolean, posts: CrewedGun[]): Stat[] {
  const { hauling, pay } = campaign.rules;
  const rules = atLocalPrices(campaign);
  const fit = posts.filter(({ spec }) => !unfit(spec));
  const opened = ({ value, terms }: Total): [number, ...Provenance[]] => [value, ...terms];
  const gp = (value: number): string => roundGold(copper(value));
  const wage = ({ spec, crew }: CrewedGun): [number, Provenance] => [
    gold(crewWage(spec, crew)),
    crew.wageCp === null ? pay[tradeOf(spec)] : DM,
  ];
  const shots = foe ? null : shotsInMagazine(campaign.stores, fit);
  const { gold: paid, supplies: supplied } = campaign.rules.tracking;
  return [
    summed('Cost', fit, ({ spec }) => opened(priceOf(spec)), gp),
    summed('Weight', fit, ({ spec }) => opened(weightOf(spec)), weight),
    supplied.value && summed('Horses', fit, ({ spec }) => [horsesFor(spec), hauling.perHorse], number),
    summed('Men', posts, ({ crew }) => [crew.men, HOUSE], number),
    paid.value && !foe && summed('Pay a month', posts, wage, (value) => coin(copper(value))),
    (paid.value || supplied.value) &&
      summed('Cost a volley', fit, ({ spec, load }) => opened(costOfShot({ ...spec, rules }, load)), gp),
    shots !== null && { key: 'magazine', label: 'Magazine', text: count(shots, 'shot'), ...HOUSE },
  ].filter((stat) => stat !== false);
}

export function batteryView(campaign: Campaign, battery: Battery): BatteryView {
  const withSpec = (batteryGun: BatteryGun): CrewedGun => ({ ...batteryGun, spec: specOf(campaign, batteryGun.gunId) });
  return {
    ...listingOf(campaign, battery),
    stats: statsOf(campaign, battery.foe, countedOnce(campaign, battery.posts).map(withSpec)),
    posts: battery.posts.map((batteryGun) => batteryGunView(campaign, battery.foe, withSpec(batteryGun))),
  };
}
