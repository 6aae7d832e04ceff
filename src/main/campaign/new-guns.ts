import { number } from '../../shared/format';
import { LIMITS } from '../../shared/limits';
import type { Gun } from '../../shared/model/gun';
import type { Pattern } from '../../shared/model/pattern';
import { standardGun } from '../rules/gun-spec';
import type { Draft } from './draft';
import { requireRoom } from './room';

/** `Caliver 1`, `Caliver 2`. A name at the limit gives way to its number. */
export function numbered(name: string, index: number, count: number): string {
  const suffix = count > 1 ? ` ${index + 1}` : '';
  return name.slice(0, LIMITS.nameLength - suffix.length) + suffix;
}

/** Puts guns in the armory, numbered if there are several. The caller writes the log entry. */
export function addGuns(draft: Draft, pattern: Pattern, count: number, facts: Partial<Gun> = {}): Gun[] {
  requireRoom(draft, count);
  return Array.from({ length: count }, (_, index) =>
    draft.guns.put(
      standardGun(pattern, {
        seed: draft.dice.drawingSeed(),
        madeDay: draft.header.day,
        ...(JSON.parse(JSON.stringify(facts)) as Partial<Gun>),
        id: draft.newId(),
        name: numbered(facts.name || pattern.name, index, count),
      }),
    ),
  );
}

/** `Old Margery`, or `12 guns`, for labels and log lines. */
export function gunsNamed(guns: readonly Pick<Gun, 'name'>[]): string {
  return guns.length === 1 && guns[0] ? guns[0].name : `${number(guns.length)} guns`;
}
