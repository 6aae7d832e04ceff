import type { Fight } from '../../../shared/model/fight';
import { Refusal } from '../../../shared/result';
import type { Campaign } from '../campaign';
import { done, type Done, type Draft } from '../draft';
import { platformOf } from '../platforms/platforms';
import { inSight } from './field-copy';
import { markSeen } from './stages';

// What the players' window is about: the latest of what the DM has put up and what a fight has told them.

export type Shown = { of: 'gun' | 'platform' | 'fight'; id: string } | null;

/** When the players last had news of it, as an id. An ambush that is all hidden, or only prepared, has given them none. */
function newsOf(campaign: Campaign, fight: Fight, sitting: string): string {
  const told = fight.lines.findLast(({ text }) => text);
  if (told) return told.entryId;
  const prepared = fight.id < sitting && fight.round === 1 && !fight.initiative;
  return !prepared && fight.combatants.some((one) => one.foe && inSight(campaign, one)) ? fight.id : '';
}

function handoutOf({ guns, strongholds, ships }: Campaign, id: string): Shown {
  const gun = guns.find(id);
  if (gun) return gun.stage === 'unknown' ? null : { of: 'gun', id };
  return strongholds.find(id) || ships.find(id) ? { of: 'platform', id } : null;
}

/** `sitting` is the first id drawn since the campaign was opened. */
export function shownIn(campaign: Campaign, sitting = ''): Shown {
  const { fights, shown } = campaign;
  let latest = shown.fight ?? { id: null, since: '' };
  for (const fight of fights.all()) {
    const since = newsOf(campaign, fight, sitting);
    if (since > latest.since) latest = { id: fight.id, since };
  }
  const handout = shown.handout && shown.handout.since > latest.since && handoutOf(campaign, shown.handout.id ?? '');
  const fight = fights.find(latest.id ?? '');
  return handout || (fight && !fight.ending ? { of: 'fight', id: fight.id } : null);
}

export function show(draft: Draft, id: string): Done<null> {
  const fight = draft.fights.find(id);
  if (fight?.ending) throw new Refusal('not-allowed', `“${fight.name}” is over.`);
  const { name } = fight ?? draft.guns.find(id) ?? platformOf(draft, id);
  if (fight || shownIn(draft)?.id !== id) draft.shown[fight ? 'fight' : 'handout'] = { id, since: draft.newId() };
  markSeen(draft, [id]);
  return done(`Show ${name} to the players`);
}

export function takeDown(draft: Draft): Done<null> {
  const shown = shownIn(draft);
  if (shown?.of === 'fight') draft.shown.fight = { id: null, since: draft.newId() };
  else if (shown) draft.shown.handout = null;
  return done(`Take down the ${shown?.of === 'fight' ? 'fight' : 'handout'}`);
}
