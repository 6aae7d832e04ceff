import { count } from '../../../shared/format';
import { STATUS } from '../../../shared/labels';
import type { Crew } from '../../../shared/model/battery';
import { amateurs } from '../../rules/bursting';
import { drill } from '../../rules/crews';
import type { GunSpec } from '../../rules/gun-spec';
import { specOf, type Campaign } from '../campaign';
import type { Draft } from '../draft';

export interface Drilled {
  name: string;
  /** To follow the name of one crew or of several. */
  outcome: string;
  learnt: boolean;
  foe: boolean;
}

function whyNoDrill(spec: GunSpec, crew: Crew): string | null {
  const { gun } = spec;
  if (gun.wrecked) return 'the gun is wrecked';
  if (gun.status !== 'held') return `the gun is ${STATUS[gun.status].toLowerCase()}`;
  if (crew.men === 0) return 'there are no men';
  return amateurs(spec, crew) ? 'player characters never master artillery' : null;
}

/** Until each of the party's crews that can drill is done. */
export function daysOfDrill(campaign: Campaign): number[] {
  const posts = campaign.batteries.all().flatMap((battery) => (battery.foe ? [] : battery.posts));
  return posts.flatMap(({ gunId, crew }) =>
    crew.drillDays === null || whyNoDrill(specOf(campaign, gunId), crew)
      ? []
      : campaign.rules.crew.drillDays.value - crew.drillDays,
  );
}

/** Says what came of the days for each crew that is at drill. */
export function drillCrews(draft: Draft, days: number): Drilled[] {
  const { rules, batteries } = draft;
  const drilling = batteries.all().filter(({ posts }) => posts.some(({ crew }) => crew.drillDays !== null));
  return drilling.flatMap(({ id, foe }) =>
    batteries.edit(id).posts.flatMap(({ gunId, crew }): Drilled | never[] => {
      const spec = specOf(draft, gunId);
      if (crew.drillDays === null || crew.patternIds.includes(spec.pattern.id)) return [];
      const { name } = spec.gun;
      const why = whyNoDrill(spec, crew);
      if (why) return { name, foe, learnt: false, outcome: `did not drill: ${why}` };
      const learnt = drill(crew, spec.pattern.id, days, rules);
      const left = count(rules.crew.drillDays.value - crew.drillDays, 'more day');
      return {
        name,
        foe,
        learnt,
        outcome: learnt ? 'finished drill and became experienced' : `will need ${left} of drill`,
      };
    }),
  );
}
