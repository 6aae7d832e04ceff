import { z } from 'zod';
import { stepsOf, type Steps } from '../../long-work';

/** A campaign of some format, which no schema has passed yet. */
export type OldCampaign = Record<string, unknown>;

/** Adds a sentence to what the DM is told of the upgrade. */
export type Tell = (news: string) => void;

export type Migration = (campaign: OldCampaign, tell: Tell) => OldCampaign | Steps<OldCampaign>;

/**
 * One step. `reads` names only what it looks at, as that was stored, so that it outlives changes to the model.
 * `change` gives the parts of the campaign that are different afterwards, in steps if it can take long.
 */
export function migration<Shape extends z.ZodRawShape>(
  reads: Shape,
  change: (old: z.infer<z.ZodObject<Shape>>, tell: Tell) => OldCampaign | Steps<OldCampaign>,
): Migration {
  return function* (campaign, tell) {
    return { ...campaign, ...(yield* stepsOf(change(z.object(reads).parse(campaign), tell))) };
  };
}
