import { number } from '../../shared/format';
import type { Gun } from '../../shared/model/gun';
import { Refusal } from '../../shared/result';
import type { Campaign } from './campaign';

/** What stands in a gun's way, to follow its name: `is in a fight`. */
type WhyNot = (gun: Gun) => string | null;

export const gunsOf = (campaign: Campaign, ids: string[]): Gun[] =>
  [...new Set(ids)].map((id) => campaign.guns.get(id));

export function sift(guns: Gun[], whyNot: WhyNot): { guns: Gun[]; skipped: string[] } {
  const judged = guns.map((gun) => ({ gun, why: whyNot(gun) }));
  return {
    guns: judged.filter(({ why }) => !why).map(({ gun }) => gun),
    skipped: judged.flatMap(({ gun, why }) => (why ? `${gun.name} ${why}.` : [])),
  };
}

export function leftOutIn(skipped: string[]): string {
  if (skipped.length === 0) return '';
  return ` Left out: ${skipped[0]}${skipped.length > 1 ? ` And ${number(skipped.length - 1)} more.` : ''}`;
}

/** The guns that nothing stands in the way of, and a sentence on the rest. It refuses if there are none. */
export function fitGuns(
  campaign: Campaign,
  ids: string[],
  whyNot: WhyNot,
  field?: string,
): { guns: Gun[]; leftOut: string } {
  const { guns, skipped } = sift(gunsOf(campaign, ids), whyNot);
  if (guns.length === 0) throw new Refusal('not-allowed', skipped[0] ?? '', field);
  return { guns, leftOut: leftOutIn(skipped) };
}
