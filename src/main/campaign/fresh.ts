import type { CampaignData } from '../../shared/model/campaign';
import type { Preset } from '../../shared/model/header';
import { NOTHING_SHOWN } from '../../shared/model/shown';
import { emptyStores } from '../../shared/model/stores';
import { seededState } from '../rules/dice';
import { BOOK_PATTERNS } from '../rules/patterns/catalog';
import { differingFromBook, presetValues } from '../rules/rulebook/rules';
import { eachTable } from './campaign';
import { inIdOrder } from './state';

/** An empty campaign, with its own copy of today's patterns and rules. */
export function freshCampaign(name: string, preset: Preset = 'book', seed = 0): CampaignData {
  const ruleValues = presetValues(preset);
  return {
    ...eachTable((): never[] => []),
    header: { name, day: 1, powderPlaces: [] },
    ruleValues,
    changedRules: differingFromBook(ruleValues),
    stores: emptyStores(),
    shown: NOTHING_SHOWN,
    patterns: inIdOrder(BOOK_PATTERNS),
    log: [],
    counters: { dice: seededState(seed), nextId: 1 },
  };
}
