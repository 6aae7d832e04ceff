import type { Bench, JobView, SmithView } from '../../../shared/contract/smiths';
import { capital, coin, number } from '../../../shared/format';
import type { Job, Smith } from '../../../shared/model/smith';
import type { Rule } from '../../../shared/rule';
import type { Stat } from '../../../shared/totals';
import type { Rules } from '../../rules/rulebook/rules';
import { wageOf } from '../../rules/smiths/wages';
import { statOf, weakest } from '../../rules/sources';
import type { Campaign } from '../campaign';
import { hiredSmiths, queueOf, whyVoid } from './queues';

const MOST_JOBS = 100;

export function smithStats(smith: Pick<Smith, 'skill' | 'temper' | 'demand' | 'wageCp'>, rules: Rules): Stat[] {
  const { cp, terms } = wageOf(smith, rules);
  const share = (label: string, rule: Rule<number>): Stat => ({
    key: rule.key,
    label,
    text: `${number(rule.value)}%`,
    ...weakest([rule]),
  });
  const { flaw, virtue, finds } = rules.skill[smith.skill];
  return [
    statOf('wage', 'Fee a month', coin(cp), terms),
    share('Share of a gun', rules.smith.share),
    share('Finds a flaw', finds),
    share('Leaves a flaw', flaw),
    share('Leaves a virtue', virtue),
  ];
}

function benchOf(campaign: Campaign, queue: Job[], oneByOne: boolean): Bench {
  let days = 0;
  const jobs = queue.map((job): JobView => {
    const { id, kind, gunId, daysLeft, cp } = job;
    const obstacle = whyVoid(campaign, job);
    const after = daysLeft + (oneByOne ? days : 0);
    if (!obstacle) days = Math.max(days, after);
    const doneDay = obstacle ? null : campaign.header.day + after;
    return {
      id,
      kind,
      gunId,
      gunName: campaign.guns.get(gunId).name,
      daysLeft,
      cp,
      doneDay,
      obstacle: obstacle && capital(obstacle),
    };
  });
  return { count: jobs.length, days, jobs: jobs.slice(0, MOST_JOBS) };
}

export function smithViews(campaign: Campaign): SmithView[] {
  return hiredSmiths(campaign).map((smith) => ({
    ...smith,
    stats: smithStats(smith, campaign.rules).filter(({ key }) => key !== 'wage' || campaign.rules.tracking.gold.value),
    bench: benchOf(campaign, queueOf(campaign, smith.id), true),
  }));
}

export function townBench(campaign: Campaign): Bench {
  const jobs = campaign.jobs.all().filter(({ smithId }) => smithId === null || campaign.smiths.get(smithId).dismissed);
  return benchOf(campaign, jobs, false);
}
