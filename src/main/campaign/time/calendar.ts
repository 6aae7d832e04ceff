import type { Parsed } from '../../../shared/contract';
import type { TimeReport } from '../../../shared/contract/time';
import type { Fight } from '../../../shared/model/fight';
import { dayOf } from '../../rules/firing/schedule';
import type { Draft } from '../draft';
import { daysOf } from '../fights/gun-state';
import { requireGold } from '../treasury';
import { passDays } from './passage';
import { entryOf, reportOf } from './report';

export const AT_REST = { travelling: false, dryPowder: true };

/** The one way in which the campaign's day advances. `awakeId` is a fight that was fought through the nights. */
export function letDaysPass(draft: Draft, span: Parsed<'time.pass'>, awakeId?: string): TimeReport {
  const { treasuryCp } = draft.stores;
  const passage = passDays(draft, span, awakeId);
  if (!span.overrule) requireGold(draft.rules, treasuryCp, passage.cp);
  const report = reportOf(passage, span, draft.header.day);
  draft.log(entryOf(passage, report));
  return report;
}

/** A fight whose rounds, since `from`, have run past a whole day takes the calendar with it. */
export function followFight(draft: Draft, fight: Fight, from: number): void {
  const days = dayOf(daysOf(draft, fight), fight.round) - dayOf(daysOf(draft, fight), from);
  if (days > 0) letDaysPass(draft, { ...AT_REST, days, overrule: true }, fight.id);
}
