import { basename, extname } from 'node:path';
import { fold } from '../../shared/format';
import { LIMITS } from '../../shared/limits';
import { sumOf } from '../../shared/lists';
import type { CampaignData } from '../../shared/model/campaign';
import type { LogEntry } from '../../shared/model/log';
import type { Campaign } from '../campaign/campaign';
import { done, runCommand, type Done, type Draft } from '../campaign/draft';
import { freshCampaign } from '../campaign/fresh';
import { addPerson } from '../campaign/holders';
import { LOG_TABLE } from '../campaign/log';
import { addGuns, gunsNamed } from '../campaign/new-guns';
import { bytesOf, requireRoom } from '../campaign/room';
import { dataOf, State } from '../campaign/state';
import { standardGun } from '../rules/gun-spec';
import { countSafeShots } from '../rules/wear';
import type { CsvLot } from './csv-read';
import { mention } from '../rules/mentions';

export const gunsIn = (lots: CsvLot[]): number => sumOf(lots, (lot) => lot.count);

/** Refuses, before any is made, guns that are too many or whose notes come to too much. */
export function requireRoomFor(campaign: Campaign, lots: CsvLot[]): void {
  const bytes = sumOf(lots, ({ pattern, count, name, notes, secretNotes }) => {
    return count * bytesOf(standardGun(pattern, { name, notes, secretNotes }));
  });
  requireRoom(campaign, gunsIn(lots), bytes);
}

export const campaignNameFor = (path: string): string =>
  basename(path, extname(path)).slice(0, LIMITS.nameLength).trim() || 'Armory';

/** Adds the guns beside those already there, and any holder whom the campaign does not know yet. */
export function importLots(draft: Draft, lots: CsvLot[]): Done<string[]> {
  requireRoomFor(draft, lots);
  // Indexed once, since a file may name thousands.
  const people = new Map(draft.people.all().map(({ id, name }) => [fold(name), id]));
  const holderIdOf = (name: string): string => {
    const id = people.get(fold(name)) ?? addPerson(draft, name).id;
    people.set(fold(name), id);
    return id;
  };

  const guns = lots.flatMap(({ pattern, count, name, holder, notes, secretNotes, shots, shotsSinceService }) => {
    const holderId = holder ? holderIdOf(holder) : null;
    return addGuns(draft, pattern, count, { name, notes, secretNotes, holderId }).map((gun) => {
      countSafeShots(gun, shots, draft.rules);
      return Object.assign(gun, { shotsSinceService, shotsSinceCleaning: 0 });
    });
  });
  const gunIds = guns.map((gun) => gun.id);
  if (guns.length > 0) draft.log({ text: `${mention(guns)} entered the armory.`, gunIds });
  return done(`Import ${gunsNamed(guns)}`, gunIds);
}

/** A campaign by the book that holds only these guns. */
export function campaignOfLots(path: string, lots: CsvLot[], seed?: number): CampaignData {
  const fresh = freshCampaign(campaignNameFor(path), 'book', seed);
  const state = new State(fresh);
  const { changes, counters } = runCommand(state.campaign, fresh.counters, (draft) => importLots(draft, lots));
  state.apply(changes);
  const log = changes.filter(({ table }) => table === LOG_TABLE).map(({ value }) => value as LogEntry);
  return { ...dataOf(state.campaign), log, counters };
}
