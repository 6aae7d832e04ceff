import { pointsText } from '../../../shared/format';
import { daysToRepair, repair, whyUnrepaired } from '../../rules/platforms/repairs';
import { isSunk } from '../../rules/platforms/ships';
import type { Campaign } from '../campaign';
import type { Draft } from '../draft';
import type { Platform } from '../../../shared/model/platform';
import { allPlatforms, editPlatform, fightOfPlatform } from '../platforms/platforms';

export interface Repaired {
  foe: boolean;
  mended: boolean;
  /** In the past, and as a plan has it. */
  text: string;
  outlook: string;
}

function whyIdle(campaign: Campaign, platform: Platform): string | null {
  const fighting = fightOfPlatform(campaign, platform.id);
  return whyUnrepaired(campaign.rules, platform) ?? (fighting ? 'the fight goes on' : null);
}

/** Until all that is being repaired is whole. */
export function daysOfRepairs(campaign: Campaign): number[] {
  return allPlatforms(campaign).map((one) => (whyIdle(campaign, one) ? 0 : daysToRepair(campaign.rules, one)));
}

/** A wreck, and a ruin that the DM has left to stand, are not news. */
export function repairAll(draft: Draft, days: number): Repaired[] {
  const { rules } = draft;
  return allPlatforms(draft).flatMap((was): Repaired | [] => {
    const { id, name, foe } = was;
    if (!was.repairing || daysToRepair(rules, was) === 0 || ('hull' in was && isSunk(was))) return [];
    const why = whyIdle(draft, was);
    if (why) {
      const said = (verb: string): string => `${name} ${verb} repaired: ${why}.`;
      return { foe, mended: false, text: said('was not'), outlook: said('will not be') };
    }
    const platform = editPlatform(draft, id);
    const points = repair(rules, platform, days);
    const whole = daysToRepair(rules, platform) === 0;
    const extent = whole ? 'in full' : `by ${pointsText(points)}`;
    const said = (verb: string): string => `${name} ${verb} ${'hull' in was ? 'repaired' : 'rebuilt'} ${extent}.`;
    return { foe, mended: true, text: said('was'), outlook: said('will be') };
  });
}
