import type { shotCalls } from '../../shared/contract/shots';
import type { Decisions } from '../../shared/model/shot';
import { Refusal } from '../../shared/result';
import { FEET_PER_BLAST_INCH } from '../../shared/units';
import { accidentOf } from '../rules/firing/blast';
import { done } from '../campaign/draft';
import { riskAccident } from '../campaign/fights/accident';
import { openFight } from '../campaign/fights/field';
import { clubWith } from '../campaign/fights/club';
import { previewShot, quickFire } from '../campaign/fights/quick-fire';
import { change, command, query, task, type Handlers } from './handler';
import { entryOf } from '../campaign/log';
import { toReadAloud } from '../campaign/players/words';

export const shotHandlers: Handlers<typeof shotCalls> = {
  'shots.preview': query(previewShot),
  'shots.fire': command((draft, input) => done(`Fire ${draft.guns.get(input.gunId).name}`, quickFire(draft, input))),
  'shots.club': command((draft, input) =>
    done(`Club with ${draft.guns.get(input.gunId).name}`, clubWith(draft, input)),
  ),

  'shots.workings': task(async ({ library }, { entryId }) => {
    const entry = await entryOf(library.log, entryId);
    const { workings = [], gunIds = [] } = entry;
    return {
      ...{ entryId, workings, ...toReadAloud(library.campaign, entry) },
      guns: gunIds
        .flatMap((id) => library.campaign.guns.find(id) ?? [])
        .map(({ id, name, patternId }) => ({ id, name, form: library.campaign.patterns.get(patternId).form })),
      amendable: (await library.current?.amends(entryId)) ?? false,
    };
  }),

  'shots.overrule': change(async ({ library: { session }, commandNamed }, { gunId, decision, entryId }) => {
    await session.amend({}, commandNamed, ({ input }) => {
      const fired = input as { id: string; decisions?: Decisions; overruled?: Record<string, Decisions> };
      const decided = (decisions: Decisions = {}): Decisions => {
        const { modifier, needed } = decisions[gunId] ?? {};
        return { ...decisions, [gunId]: { modifier, needed, ...decision } };
      };
      if (!fired.decisions) throw new Refusal('not-allowed', 'The last action fired no gun.');
      if (!fired.overruled) return { ...fired, decisions: decided(fired.decisions) };
      const { lines } = session.campaign.fights.get(fired.id);
      const round = lines.findLast((line) => line.entryId === (entryId ?? line.entryId))?.round;
      if (!round) throw new Refusal('not-allowed', 'That volley is too far back. Change one of its dice instead.');
      return { ...fired, overruled: { ...fired.overruled, [round]: decided(fired.overruled[round]) } };
    });
    return null;
  }),

  'powder.hazard': query(({ rules }, { pounds }) => {
    const { dice, inches } = accidentOf(rules, pounds);
    return { chance: rules.accident.chance.value, dice, radiusFt: inches.value * FEET_PER_BLAST_INCH };
  }),

  'powder.accident': command((draft, input) => {
    const fight = input.fightId === undefined ? null : openFight(draft, input.fightId).fight;
    return done('Risk a powder accident', riskAccident(draft, fight, input));
  }),
};
