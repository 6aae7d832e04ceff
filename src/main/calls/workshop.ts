import type { ageingCalls } from '../../shared/contract/ageing';
import type { buildingCalls, HoardOrder } from '../../shared/contract/building';
import { coin, count } from '../../shared/format';
import { GRADE, TRAIT } from '../../shared/labels';
import { sumOf } from '../../shared/lists';
import { Refusal } from '../../shared/result';
import type { Stat } from '../../shared/totals';
import { compared } from '../rules/building/compare';
import { rollHoard, type Find } from '../rules/building/hoard';
import { anotherTrait, rollsThatApply } from '../rules/building/rolls';
import { Dice } from '../rules/dice';
import { lookOf } from '../rules/look';
import { namingFor } from '../rules/lore/names';
import { Teller } from '../rules/lore/teller';
import { whyNotOffered } from '../rules/patterns/catalog';
import type { GunSpec } from '../rules/gun-spec';
import { worthOf } from '../rules/prices';
import { buildWords, riskStats, statsOf } from '../rules/stats';
import { takesCartridges } from '../rules/supplies';
import { gradeOf, wearOf, yearsOld } from '../rules/wear';
import { specOf, type Campaign } from '../campaign/campaign';
import { done } from '../campaign/draft';
import { command, query, type Handlers } from './handler';
import { handsOf, personNamed } from '../campaign/holders';
import { addGuns, gunsNamed } from '../campaign/new-guns';
import { ageGuns, previewAge, writeHistory } from '../campaign/workshop/age';
import { commitBuild, planOf, previewBuild } from '../campaign/workshop/build';
import { changeRolls, rollsView } from '../campaign/workshop/rolls';
import { mention } from '../rules/mentions';

const hoardOf = ({ patterns, rules, header }: Campaign, order: HoardOrder): Find[] =>
  rollHoard(patterns.all(), rules, header.day, order);

const worthOfAll = (finds: Find[]): number => sumOf(finds, ({ spec }) => worthOf(spec).cp);

/** The figures that a roll can change. */
const ROLLED = ['burst', 'misfire', 'toHit', 'range', 'caliberIn', 'lengthIn', 'weightLb'];

export const workshopHandlers: Handlers<typeof buildingCalls & typeof ageingCalls> = {
  'build.preview': query(previewBuild),
  'build.commit': command(commitBuild),
  'build.suggest': query(({ patterns }, { patternId, seed }) =>
    namingFor(patterns.get(patternId), new Teller(Dice.seeded(seed))),
  ),

  'hoard.preview': query((campaign, order) => {
    const finds = hoardOf(campaign, order);
    const guns = finds.map(({ spec }) => ({
      name: spec.gun.name,
      patternName: spec.pattern.name,
      build: [
        ...buildWords(spec),
        ...(spec.gun.carried ? [`With ${count(spec.gun.carried, takesCartridges(spec) ? 'cartridge' : 'shot')}`] : []),
      ],
      traits: spec.gun.traits.map(({ kind }) => TRAIT[kind]),
      years: yearsOld(spec),
      grade: gradeOf(spec),
      worthCp: worthOf(spec).cp,
      look: lookOf(spec),
      notOffered: whyNotOffered(spec.pattern, spec.rules),
    }));
    return { guns, worthCp: worthOfAll(finds) };
  }),

  'hoard.place': command((draft, order) => {
    const finds = hoardOf(draft, order);
    if (finds.length === 0) throw new Refusal('bad-input', 'No such gun can be had for so little.', 'budgetGp');
    const holderId = order.holder ? personNamed(draft, order.holder).id : null;
    const guns = finds.flatMap(({ spec, history }) => {
      const added = addGuns(draft, spec.pattern, 1, { ...spec.gun, holderId, place: order.place, stage: 'unknown' });
      for (const { id } of added) writeHistory(draft, id, history);
      return added;
    });
    const ids = guns.map(({ id }) => id);
    draft.log({ text: `${mention(guns)} came to light.`, gunIds: ids });
    return done(`Place ${gunsNamed(guns)}`, {
      ids,
      text: `${gunsNamed(guns)}, worth ${coin(worthOfAll(finds))}, entered the armory.`,
    });
  }),

  'rolls.get': query((campaign, { id }) => {
    const spec = specOf(campaign, id);
    const hands = handsOf(campaign, spec.gun);
    const stats = (of: GunSpec): Stat[] =>
      [...riskStats(of, hands), ...statsOf(of)].filter(({ key }) => ROLLED.includes(key));
    const unrolled = { ...spec, gun: { ...spec.gun, variation: null, traits: [], alloy: null } };
    return {
      ...rollsView(spec, rollsThatApply(spec, true)),
      name: spec.gun.name,
      stats: compared(stats(spec), stats(unrolled)),
    };
  }),
  'rolls.pick': query((campaign, { of, name, had, seed }) => {
    const spec = typeof of === 'string' ? specOf(campaign, of) : planOf(campaign, of).spec;
    return anotherTrait(name, spec, had, Dice.seeded(seed));
  }),
  'rolls.change': command(changeRolls),

  'guns.age': command(function* (draft, order) {
    const [{ gun }] = (yield* ageGuns(draft, [order.id], order)) as [GunSpec];
    return done(`Age ${gun.name}`, { wear: wearOf(gun) });
  }),
  'age.preview': query(previewAge),
  'age.commit': command(function* (draft, order) {
    const specs = yield* ageGuns(draft, order.ids, order);
    const named = gunsNamed(specs.map(({ gun }) => gun));
    const states = specs.map((spec) => (spec.gun.wrecked ? 'wrecked' : GRADE[gradeOf(spec)].toLowerCase()));
    const counted = (state: string): string => `${states.filter((other) => other === state).length} ${state}`;
    const now = states.length > 1 ? [...new Set(states)].map(counted).join(', ') : states[0];
    return done(`Age ${named}`, { text: `${named} aged ${count(order.years, 'year')}: ${now}.` });
  }),
};
