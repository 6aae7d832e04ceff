import type { PlannerChoices, Structure } from '../../../shared/contract/planner';
import type { Part } from '../../../shared/model/platform';
import { Refusal } from '../../../shared/result';
import { pointsLeft, shoringOf, sizeOfPart } from '../../rules/platforms/walls';
import type { Rules } from '../../rules/rulebook/rules';
import type { Campaign } from '../campaign';

/** The points that a night can give back to a part of a saved stronghold; 0 for anything else. */
export function shoringAt({ strongholds, rules }: Campaign, partId: string | undefined): number {
  const stronghold = strongholds.all().find(({ parts }) => parts.some(({ id }) => id === partId));
  return stronghold ? shoringOf(rules, stronghold.workers) : 0;
}

function figuresOf(rules: Rules, part: Part): Omit<Structure, 'yards'> {
  return { name: part.name, material: part.material, size: sizeOfPart(part), points: pointsLeft(rules, part) };
}

export function standingParts({ strongholds, rules }: Campaign): PlannerChoices['parts'] {
  return strongholds
    .all()
    .flatMap(({ name: stronghold, parts }) =>
      parts.map((part) => ({ id: part.id, stronghold, ...figuresOf(rules, part) })),
    )
    .filter(({ points }) => points > 0);
}

/** A part of a saved stronghold is as it stands today, whatever figures were sent with it. */
export function asItStands({ strongholds, rules }: Campaign, structure: Structure): Structure {
  if (structure.partId === undefined) return structure;
  const part = strongholds
    .all()
    .flatMap(({ parts }) => parts)
    .find(({ id }) => id === structure.partId);
  if (!part) throw new Refusal('not-found', 'That part of the stronghold is gone.', 'structure.partId');
  const figures = figuresOf(rules, part);
  if (figures.points === 0) throw new Refusal('bad-input', `${part.name} is already breached.`, 'structure.partId');
  return { ...structure, ...figures };
}
