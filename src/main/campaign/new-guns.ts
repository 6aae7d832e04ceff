import { number } from '../../shared/format';
import { LIMITS } from '../../shared/limits';
import type { Gun } from '../../shared/model/gun';
import type { Pattern } from '../../shared/model/pattern';
import { standardGun } from '../rules/gun-spec';
import type { Campaign } from './campaign';
import type { Draft } from './draft';
import { requireRoom } from './room';

/**
 * Names for so many guns: `Caliver 1`, `Caliver 2`, going on from the highest number that is taken. One gun alone is
 * numbered only if its name is. A name at the limit gives way to its number.
 */
export function numbered(name: string, count: number, taken: readonly string[]): string[] {
  const last = taken.reduce((highest, other) => Math.max(highest, numberIn(other, name)), 0);
  return Array.from({ length: count }, (_, index) => {
    const suffix = count > 1 || last > 0 ? ` ${last + index + 1}` : '';
    return name.slice(0, LIMITS.nameLength - suffix.length) + suffix;
  });
}

function numberIn(other: string, name: string): number {
  if (!other.startsWith(name)) return 0;
  return other === name ? 1 : Number(/^ (\d{1,6})$/.exec(other.slice(name.length))?.[1] ?? 0);
}

/** The names that the players know. A number that went on from any other would tell them of more guns. */
export function knownNames(guns: readonly Gun[]): string[] {
  return guns.filter(({ stage }) => stage === 'known').map(({ name }) => name);
}

/** A name given to one gun is kept as it is. */
export function newNames(campaign: Campaign, pattern: Pattern, count: number, name = ''): string[] {
  return name && count === 1 ? [name] : numbered(name || pattern.name, count, knownNames(campaign.guns.all()));
}

/** Puts guns in the armory, numbered if there are several. The caller writes the log entry. */
export function addGuns(draft: Draft, pattern: Pattern, count: number, facts: Partial<Gun> = {}): Gun[] {
  requireRoom(draft, count);
  return newNames(draft, pattern, count, facts.name).map((name) =>
    draft.guns.put(
      standardGun(pattern, {
        seed: draft.dice.drawingSeed(),
        madeDay: draft.header.day,
        ...(JSON.parse(JSON.stringify(facts)) as Partial<Gun>),
        id: draft.newId(),
        name,
      }),
    ),
  );
}

/** `Old Margery`, or `12 guns`, for labels and log lines. */
export function gunsNamed(guns: readonly Pick<Gun, 'name'>[]): string {
  return guns.length === 1 && guns[0] ? guns[0].name : `${number(guns.length)} guns`;
}
