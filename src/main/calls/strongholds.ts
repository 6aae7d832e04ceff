import type { platformCalls } from '../../shared/contract/platforms';
import { fraction } from '../../shared/format';
import { LIMITS, TOO_MANY } from '../../shared/limits';
import { given } from '../../shared/lists';
import type { Part, Stronghold } from '../../shared/model/platform';
import { LAYOUT, LAYOUTS, PART_KIND } from '../../shared/platforms';
import { Refusal } from '../../shared/result';
import { done, removal } from '../campaign/draft';
import { followPlatform } from '../campaign/fights/course';
import { change, mount, remove } from '../campaign/platforms/mounting';
import { allPlatforms, requireOutOfFights } from '../campaign/platforms/platforms';
import { listingOf, strongholdView } from '../campaign/platforms/views';
import { laidOut, newPart } from '../rules/platforms/layouts';
import { strongholdLook } from '../rules/platforms/looks';
import { batter, listedAs, patch, pointsLeft } from '../rules/platforms/walls';
import { command, query, type Handlers } from './handler';

function partOf({ name, parts }: Stronghold, partId: string): Part {
  const part = parts.find(({ id }) => id === partId);
  if (!part) throw new Refusal('not-found', `${name} has no such part.`, 'partId');
  return part;
}

export const strongholdHandlers: Omit<Handlers<typeof platformCalls>, `ships.${string}`> = {
  'platforms.list': query((campaign) => allPlatforms(campaign).map((one) => listingOf(campaign, one))),

  'strongholds.layouts': query(({ rules }) =>
    LAYOUTS.map((id) => ({ id, name: LAYOUT[id], look: strongholdLook(rules, laidOut(rules, id, () => '').parts) })),
  ),

  'strongholds.wall': query(({ rules }, measures) => {
    const wall = newPart(rules, '', 'wall', given(measures));
    const { heightFt, thicknessFt, breachFt } = wall;
    return { heightFt, thicknessFt, breachFt, points: pointsLeft(rules, wall) };
  }),

  'strongholds.get': query((campaign, { id }) => strongholdView(campaign, campaign.strongholds.get(id))),

  'strongholds.create': command((draft, { name: typed, foe, layout }) => {
    const [id, name] = [draft.newId(), typed || LAYOUT[layout]];
    const { garrison, parts } = laidOut(draft.rules, layout, draft.newId);
    const unarmed = { batteryId: null, mounts: [], repairing: true, workDays: 0 };
    draft.strongholds.put({ ...unarmed, id, name, foe, garrison, workers: garrison, parts });
    return done(`Add ${name}`, { id });
  }),

  'strongholds.edit': command((draft, { id, ...changes }) => change(draft, draft.strongholds.edit(id), changes)),
  'strongholds.remove': command((draft, { id }) => remove(draft, 'strongholds', id)),

  'strongholds.addPart': command((draft, { id, kind, partId }) => {
    const stronghold = draft.strongholds.edit(id);
    const { parts } = stronghold;
    if (parts.length >= LIMITS.parts) throw new Refusal('limit', TOO_MANY.parts);
    const names = [PART_KIND[kind], ...parts.map((_, index) => `${PART_KIND[kind]} ${index + 2}`)];
    const name = names.find((one) => parts.every((part) => part.name !== one));
    const part = newPart(draft.rules, draft.newId(), kind, { name });
    parts.splice(partId ? parts.indexOf(partOf(stronghold, partId)) + 1 : parts.length, 0, part);
    followPlatform(draft, id);
    return done(`Add ${part.name} to ${stronghold.name}`, { partId: part.id });
  }),

  'strongholds.editPart': command((draft, { id, partId, ...changes }) => {
    const part = partOf(draft.strongholds.edit(id), partId);
    const { kind = part.kind } = changes;
    if (part.material === listedAs(part).material) part.material = listedAs({ kind }).material;
    Object.assign(part, given(changes));
    return done(`Change ${part.name}`);
  }),

  'strongholds.movePart': command((draft, { id, partId, by }) => {
    const stronghold = draft.strongholds.edit(id);
    const part = partOf(stronghold, partId);
    const from = stronghold.parts.indexOf(part);
    stronghold.parts.splice(from, 1);
    stronghold.parts.splice(Math.max(0, from + by), 0, part);
    return done(`Move ${part.name}`);
  }),

  'strongholds.removePart': command((draft, { id, partId }) => {
    const stronghold = draft.strongholds.edit(id);
    const { name } = partOf(stronghold, partId);
    requireOutOfFights(draft, stronghold);
    stronghold.parts = stronghold.parts.filter((part) => part.id !== partId);
    stronghold.mounts = stronghold.mounts.filter(({ at }) => at !== partId);
    return removal('Remove', name);
  }),

  'strongholds.harm': command((draft, { id, partId, points, spot }) => {
    const stronghold = draft.strongholds.edit(id);
    const part = partOf(stronghold, partId);
    if (points < 0) return done(`Give ${fraction(patch(draft.rules, part, -points))} back to ${part.name}`);
    const lost = batter(draft.rules, part, points, spot);
    if (lost > 0 && pointsLeft(draft.rules, part) === 0)
      draft.log({ text: `${stronghold.name}: ${part.name} was breached.` });
    return done(`Take ${fraction(lost)} off ${part.name}`);
  }),

  'strongholds.mount': command((draft, { id, partId, ...guns }) => {
    const stronghold = draft.strongholds.edit(id);
    return mount(draft, stronghold, partOf(stronghold, partId).id, guns);
  }),
};
