import { BEFALLS } from '../../../shared/fates';
import { GUN_STATUSES } from '../../../shared/terms';
import type { GunDetail, GunSelection } from '../../../shared/contract/guns';
import { list, number, signed } from '../../../shared/format';
import type { Rule } from '../../../shared/rule';
import { TRAITS, type TraitKind } from '../../../shared/terms';
import { weaponKind } from '../../../shared/weapon-kinds';
import { isExperienced } from '../../rules/bursting';
import { alloyRule, type GunSpec } from '../../rules/gun-spec';
import { lookOf } from '../../rules/look';
import { natureOf } from '../../rules/patterns/nature';
import { worthOf } from '../../rules/prices';
import { needsServicing, serviceState } from '../../rules/service';
import { HOUSE, weakest } from '../../rules/sources';
import { buildWords, riskStats, statsToShow } from '../../rules/stats';
import { gradeOf, shownWear } from '../../rules/wear';
import { specOf, type Campaign } from '../campaign';
import { handsFrom, holderOf, batteryOf } from '../holders';
import { entriesOf, totalsOf } from './entries';
import { overridableOf } from './overrides';
import { alphabetical } from './order';
import { descriptionOf, GunNames } from '../players/names';

const SHOWN_OF_A_SELECTION = 8;

function effectText(effects: Partial<Record<'burst' | 'misfire' | 'toHit' | 'range', Rule<number>>>): string {
  const { burst, misfire, toHit, range } = effects;
  const parts = [
    burst && `${signed(burst.value)} burst`,
    misfire && `${signed(misfire.value)} misfire`,
    toHit && `${signed(toHit.value)} to hit`,
    range && `range ×${number(range.value)}`,
  ];
  return list(parts.filter((part) => part !== undefined));
}

function alloyOf(spec: GunSpec): GunDetail['alloy'] {
  const burst = alloyRule(spec);
  return burst ? { label: burst.label, effect: effectText({ burst }) } : null;
}

export function detailOf(campaign: Campaign, id: string): GunDetail {
  const spec = specOf(campaign, id);
  const { gun, pattern, rules } = spec;
  const holder = holderOf(campaign, gun);
  const inBattery = batteryOf(campaign, id);
  const hands = handsFrom(gun, inBattery?.crew, holder);
  const [burst, misfire] = riskStats(spec, hands);
  const worth = worthOf(spec);
  const effects = TRAITS.map((kind) => [kind, effectText(rules.trait[kind])]);
  return {
    ...{ gun, burst, misfire },
    look: lookOf(spec),
    grade: gradeOf(spec),
    wear: shownWear(gun.wearParts),
    service: serviceState(spec),
    forPlayers: { name: new GunNames(campaign, 'players').title(gun), description: descriptionOf(campaign, gun) },
    patternName: pattern.name,
    nature: natureOf(pattern),
    patternNote: pattern.note,
    build: buildWords(spec),
    holder: holder ? { id: holder.id, name: holder.name } : null,
    battery: inBattery ? { id: inBattery.battery.id, name: inBattery.battery.name } : null,
    experienced: isExperienced(spec, hands),
    crewed: weaponKind(spec.pattern).crewed || !!inBattery,
    stats: statsToShow(spec).map((stat) => (stat.key === 'cost' ? { ...stat, label: 'Price when new' } : stat)),
    safeShots: needsServicing(spec) ? rules.burst.safeShots.value : null,
    worth,
    sources: { wear: HOUSE, worth: weakest(worth.terms), traits: HOUSE },
    traitEffects: Object.fromEntries(effects) as Record<TraitKind, string>,
    alloy: alloyOf(spec),
    overridable: overridableOf(spec, hands),
  };
}

export function selectionOf(campaign: Campaign, ids: string[]): GunSelection {
  const guns = ids.flatMap((id) => campaign.guns.find(id) ?? []);
  const entries = entriesOf(campaign, guns);
  const owned = entries.filter(({ spec }) => BEFALLS.transfer.includes(spec.gun.status));
  const shared = <Value>(values: Value[]): Value | null => (new Set(values).size === 1 ? (values[0] ?? null) : null);
  return {
    ...totalsOf(entries),
    ids: guns.map((gun) => gun.id),
    first: entries.slice(0, SHOWN_OF_A_SELECTION).map((entry) => entry.row),
    statuses: Object.fromEntries(GUN_STATUSES.map((is) => [is, guns.filter(({ status }) => status === is).length])),
    tags: alphabetical(new Set(guns.flatMap((gun) => gun.tags)), String),
    holder: shared(owned.map((entry) => entry.holder?.name ?? '')),
    place: shared(owned.map((entry) => entry.spec.gun.place)),
    stage: shared(guns.map((gun) => gun.stage)),
    keeping: shared(guns.map((gun) => gun.keeping)),
    enchantment: shared(guns.map((gun) => gun.enchantment)),
  };
}
