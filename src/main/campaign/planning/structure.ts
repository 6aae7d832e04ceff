import type { Structure } from '../../../shared/contract/planner';
import { Refusal } from '../../../shared/result';
import { pointsLeft, shoringOf, sizeOfPart } from '../../rules/platforms/walls';
import type { Campaign } from '../campaign';

/** The points that a night can give back to a part of a saved stronghold; 0 for anything else. */
export function shoringAt({ strongholds, rules }: Campaign, partId: string | undefined): number {
  const stronghold = strongholds.all().find(({ parts }) => parts.some(({ id }) => id === partId));
  return stronghold ? shoringOf(rules, stronghold.workers) : 0;
}

/** A part of a saved stronghold is as it stands today, whatever figures were sent with it. */
export function asItStands({ strongholds, rules }: Campaign, structure: Structure): Structure {
  if (structure.partId === undefined) return structure;
  const part = strongholds
    .all()
    .flatMap(({ parts }) => parts)
    .find(({ id }) => id === structure.partId);
  if (!part) throw new Refusal('not-found', 'That part of the stronghold is gone.', 'structure.partId');
  const points = pointsLeft(rules, part);
  if (points === 0) throw new Refusal('bad-input', `${part.name} is already breached.`, 'structure.partId');
  return { ...structure, name: part.name, material: part.material, size: sizeOfPart(part), points };
}
