import { basename, extname } from 'node:path';
import type { Imported } from '../../../shared/contract/files';
import { count, fold } from '../../../shared/format';
import { LIMITS } from '../../../shared/limits';
import { sumOf } from '../../../shared/lists';
import type { CampaignData } from '../../../shared/model/campaign';
import type { Gun } from '../../../shared/model/gun';
import type { LogEntry } from '../../../shared/model/log';
import type { Campaign } from '../../campaign/campaign';
import { commandSteps, done, type Done, type Draft } from '../../campaign/draft';
import { freshCampaign } from '../../campaign/fresh';
import { addPerson } from '../../campaign/holders';
import { LOG_TABLE } from '../../campaign/log';
import { addGuns, gunsNamed } from '../../campaign/new-guns';
import { addPattern, putPattern } from '../../campaign/own-patterns';
import { bytesOf, requireRoom } from '../../campaign/room';
import { dataOf, State } from '../../campaign/state';
import { standardGun } from '../../rules/gun-spec';
import { mention } from '../../rules/mentions';
import { countSafeShots } from '../../rules/wear';
import { each, type Steps } from '../../long-work';
import { changesTo, type PlannedGun } from './gun-plan';
import type { Plan } from './plan';

/** Refuses, before any is made, guns that are too many or whose notes come to too much. */
export function* requireRoomFor(campaign: Campaign, { guns }: Plan): Steps<void> {
  const added = guns.filter(({ action }) => action === 'add');
  const lots = [...new Set(added.map(({ lot }) => lot))];
  const sizes = new Map(yield* each(lots, (lot) => [lot, bytesOf(standardGun(lot.pattern, lot.facts))] as const));
  requireRoom(
    campaign,
    added.length,
    sumOf(added, ({ lot, name }) => (sizes.get(lot) ?? 0) + name.length),
  );
}

export const campaignNameFor = (path: string): string =>
  basename(path, extname(path)).slice(0, LIMITS.nameLength).trim() || 'Armory';

/** Shots that the gun has not had yet make it proven, and wear it. */
function change(draft: Draft, gun: Gun, changes: Partial<Gun>): void {
  const { shots = gun.shots, shotsSinceService = gun.shotsSinceService } = changes;
  const shotsSinceCleaning = Math.min(gun.shotsSinceCleaning, shots);
  countSafeShots(gun, Math.max(0, shots - gun.shots), draft.rules);
  Object.assign(gun, changes, { shots, shotsSinceService, shotsSinceCleaning });
}

function* importGuns(draft: Draft, planned: PlannedGun[]): Steps<Done<Imported>> {
  // Indexed once, since a sheet may name thousands.
  const people = new Map(draft.people.all().map(({ id, name }) => [fold(name), id]));
  const holderIdOf = (name: string): string => {
    const id = people.get(fold(name)) ?? addPerson(draft, name).id;
    people.set(fold(name), id);
    return id;
  };

  const [added, updated]: [Gun[], Gun[]] = [[], []];
  for (const [at, { lot, name, twin, action }] of planned.entries()) {
    yield at / planned.length;
    if (action === 'skip') continue;
    const [gun] = twin && action === 'update' ? [draft.guns.edit(twin.id)] : addGuns(draft, lot.pattern, 1, { name });
    if (!gun) continue;
    change(draft, gun, changesTo(gun, lot));
    if (lot.holder) gun.holderId = holderIdOf(lot.holder);
    (action === 'add' ? added : updated).push(gun);
  }
  const idsOf = (guns: Gun[]): string[] => guns.map(({ id }) => id);
  if (added.length > 0) draft.log({ text: `${mention(added)} entered the armory.`, gunIds: idsOf(added) });
  if (updated.length > 0) {
    draft.log({ text: '', secret: `${mention(updated, 'was')} updated from a sheet.`, gunIds: idsOf(updated) });
  }
  const guns = [...added, ...updated];
  return done(`Import ${gunsNamed(guns)}`, { guns: guns.length, ids: idsOf(guns), patternIds: [] });
}

/** Adds and updates what the plan says, and any holder whom the campaign does not know yet. */
export function* importPlan(draft: Draft, plan: Plan): Steps<Done<Imported>> {
  yield* requireRoomFor(draft, plan);
  if (plan.layout.kind === 'guns') return yield* importGuns(draft, plan.guns);
  const patternIds = plan.patterns.flatMap(({ pattern, action }) => {
    if (action !== 'update') return action === 'add' ? addPattern(draft, pattern) : [];
    putPattern(draft, pattern);
    return pattern.id;
  });
  return done(`Import ${count(patternIds.length, 'pattern')}`, { guns: 0, ids: [], patternIds });
}

/** A campaign by the book that holds only what is imported into it. */
export function* campaignOfPlan(
  path: string,
  plan: Plan,
  seed?: number,
): Steps<{ data: CampaignData; imported: Imported }> {
  const fresh = freshCampaign(campaignNameFor(path), 'book', seed);
  const state = new State(fresh);
  const { changes, counters, value } = yield* commandSteps(state.campaign, fresh.counters, (draft) =>
    importPlan(draft, plan),
  );
  state.apply(changes);
  const log = changes.filter(({ table }) => table === LOG_TABLE).map(({ value }) => value as LogEntry);
  return { data: { ...dataOf(state.campaign), log, counters }, imported: value };
}
