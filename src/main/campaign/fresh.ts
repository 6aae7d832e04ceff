import type { CampaignData } from '../../shared/model/campaign';
import type { Preset } from '../../shared/model/header';
import { emptyStores } from '../../shared/model/stores';
import { seededState } from '../rules/dice';
import { BOOK_PATTERNS } from '../rules/patterns/catalog';
import { presetValues } from '../rules/rulebook/rules';
import { eachTable } from './campaign';

/** An empty campaign, with its own copy of today's patterns and rules. */
export function freshCampaign(name: string, preset: Preset = 'book', seed = 0): CampaignData {
  return {
    ...eachTable((): never[] => []),
    header: { name, day: 1, powderPlaces: [] },
    ruleValues: presetValues(preset),
    stores: emptyStores(),
    patterns: BOOK_PATTERNS.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
    log: [],
    counters: { dice: seededState(seed), nextId: 1 },
  };
}
