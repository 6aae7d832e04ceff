import type { Outlook, Suggestions } from '../../shared/contract/planner';
import { balance } from '../rules/odds/balance';
import { forecast, type SiegeQuestion } from '../rules/odds/forecast';
import { gunOdds } from '../rules/odds/one-gun';
import { kindsOf, outlookOf } from '../rules/odds/outlook';
import type { Checkpoint } from '../rules/odds/chain';
import { suggest, type SuggestQuestion } from '../rules/odds/suggest';
import { whatIfs } from '../rules/odds/what-ifs';

/** A search then gives the best that it has found. The rest of two seconds is for starting and for its last sum. */
const SEARCH_MS = 1200;

/** What the worker thread can be asked. Questions and answers are plain data. */
export const JOBS = {
  forecast,
  whatIfs,
  gunOdds,
  balance,

  outlook({ guns, ...terms }: Omit<SiegeQuestion, 'title' | 'target'>, checkpoint: Checkpoint): Outlook {
    return outlookOf(kindsOf(guns, terms.ground), terms, checkpoint).outlook;
  },

  suggest(question: SuggestQuestion, checkpoint: Checkpoint): Suggestions {
    const deadline = performance.now() + SEARCH_MS;
    return suggest(question, () => {
      checkpoint();
      return performance.now() < deadline;
    });
  },
};

export type JobName = keyof typeof JOBS;
