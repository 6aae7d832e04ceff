import { number } from '../../shared/format';
import { LIMITS } from '../../shared/limits';
import type { Gun } from '../../shared/model/gun';
import type { Pattern } from '../../shared/model/pattern';
import { standardGun } from '../rules/gun-spec';
import type { Campaign } from './campaign';
import type { Draft } from './draft';
import { namesakesOf } from './namesakes';
import { requireRoom } from './room';

/**
 * Names for so many guns, going on from the `last` number: `Caliver 3`, `Caliver 4`. One gun alone is numbered only if
 * its name is taken. A name at the limit gives way to its number.
 */
export function numbered(name: string, count: number, last: number): string[] {
  return Array.from({ length: count }, (_, index) => {
    const suffix = count > 1 || last > 0 ? ` ${last + index + 1}` : '';
    return name.slice(0, LIMITS.nameLength - suffix.length) + suffix;
  });
}

/** Only Known guns count, since a number that went on from any other would tell the players of more guns. */
export function lastNumber(guns: readonly Gun[], name: string, alsoCounted?: ReadonlySet<string>): number {
  return guns.reduce((last, gun) => {
    if ((gun.stage !== 'known' && !alsoCounted?.has(gun.id)) || !gun.name.startsWith(name)) return last;
    return Math.max(last, gun.name === name ? 1 : Number(/^ (\d{1,6})$/.exec(gun.name.slice(name.length))?.[1] ?? 0));
  }, 0);
}

/** A name given to one gun is kept as it is, and a troop's guns are numbered by themselves. */
export function newNames(
  campaign: Campaign,
  pattern: Pattern,
  count: number,
  facts: Partial<Gun>,
  lasts = new Map<string, number>(),
): string[] {
  const name = facts.name || pattern.name;
  if ((facts.name && count === 1) || facts.status === 'troop') return numbered(name, count, 0);
  const last = lasts.get(name) ?? lastNumber(namesakesOf(campaign, name), name);
  lasts.set(name, last + count);
  return numbered(name, count, last);
}

/** By name, so that a command that adds guns row by row need not go through the armory for each. */
const lastNumbers = new WeakMap<Draft, Map<string, number>>();

/** Puts guns in the armory, numbered if there are several. The caller writes the log entry. */
export function addGuns(draft: Draft, pattern: Pattern, count: number, facts: Partial<Gun> = {}): Gun[] {
  requireRoom(draft, count);
  if (!lastNumbers.has(draft)) lastNumbers.set(draft, new Map());
  return newNames(draft, pattern, count, facts, lastNumbers.get(draft)).map((name) =>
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
