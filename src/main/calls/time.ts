import type { timeCalls, TimePlan } from '../../shared/contract/time';
import { count } from '../../shared/format';
import { seededState } from '../rules/dice';
import { powderHeld } from '../rules/stores/powder';
import type { Campaign } from '../campaign/campaign';
import { done, runCommand } from '../campaign/draft';
import { runningFights } from '../campaign/running-fights';
import { command, query, type Handlers } from './handler';
import { townBench } from '../campaign/smiths/benches';
import { backlogOf, hiredSmiths } from '../campaign/smiths/queues';
import { letDaysPass } from '../campaign/time/calendar';
import { daysOfDrill } from '../campaign/time/drill';
import { passDays } from '../campaign/time/passage';
import { payrollOf, setHirelings } from '../campaign/time/payroll';
import { daysOfRepairs } from '../campaign/time/repairs';
import { outlookOf } from '../campaign/time/report';

function spansOf(campaign: Campaign): TimePlan['spans'] {
  const { calendar } = campaign.rules;
  const longest = (spans: number[]): number => spans.reduce((a, b) => Math.max(a, b), 0);
  const work = [...hiredSmiths(campaign).map(({ id }) => backlogOf(campaign, id)), townBench(campaign).days];
  return [
    { label: 'A day', days: 1 },
    { label: 'A month', days: calendar.month.value },
    { label: 'A year', days: calendar.year.value },
    { label: 'Until work is done', days: longest(work) },
    { label: 'Until drill is done', days: longest(daysOfDrill(campaign)) },
    { label: 'Until repairs are done', days: longest(daysOfRepairs(campaign)) },
  ].filter(({ days }) => days > 0);
}

export const timeHandlers: Handlers<typeof timeCalls> = {
  // The days are lived through on a draft that is thrown away, so the plan cannot differ from the deed.
  'time.plan': query((campaign, span) => {
    const { value } = runCommand(campaign, { dice: seededState(1), nextId: 1 }, (draft) => {
      const passage = passDays(draft, span);
      const { expenses, cp } = passage;
      return done('', { toDay: draft.header.day, expenses, cp, outlook: outlookOf(passage) });
    });
    const held = (condition: 'dry' | 'damp'): boolean =>
      campaign.rules.tracking.supplies.value && powderHeld(campaign.stores, condition) > 0;
    return {
      ...value,
      outlook: [
        ...runningFights(campaign).map(
          ({ name }) => `${name} is still being fought, and will go on at dawn with its guns loaded.`,
        ),
        ...value.outlook,
      ],
      powder: { held: held('dry') || held('damp'), damp: held('damp') },
      spans: spansOf(campaign),
    };
  }),

  'time.pass': command((draft, span) => done(`Let ${count(span.days, 'day')} pass`, letDaysPass(draft, span))),

  'payroll.view': query(payrollOf),
  'payroll.set': command((draft, { trade, men }) => setHirelings(draft, trade, men)),
};
