import type { fightCalls } from '../../shared/contract/fights';
import { firstFew, list } from '../../shared/format';
import { given } from '../../shared/lists';
import { Refusal } from '../../shared/result';
import { done, removal } from '../campaign/draft';
import { addTarget, endFight, joinForce, startFight } from '../campaign/fights/course';
import { dismiss, edit } from '../campaign/fights/editing';
import { isCreature, openFight, type Field } from '../campaign/fights/field';
import { forcesOf, requireFit } from '../campaign/fights/forces';
import { dayNumber, gunStateOf, gunStates, type GunState } from '../campaign/fights/gun-state';
import { rollInitiative } from '../campaign/fights/initiative';
import { checkMorale } from '../campaign/fights/morale';
import { close, engage, move } from '../campaign/fights/moving';
import { giveOrders, setTask } from '../campaign/fights/orders';
import { fireUntilBreached, gunsToFire, passRounds, roundsToReady, whySilent } from '../campaign/fights/rounds';
import { reinforce, startSkirmish } from '../campaign/fights/skirmish';
import { discardGuns, loot } from '../campaign/fights/spoils';
import { callForSurrender } from '../campaign/fights/surrender';
import { fightView } from '../campaign/fights/view';
import { fireVolley } from '../campaign/fights/volley';
import { harmByHand } from '../campaign/fights/wounds';
import { TAG } from '../campaign/log';
import { gunsNamed } from '../campaign/new-guns';
import { copyFor } from '../campaign/players/copy';
import { toReadAloud } from '../campaign/players/words';
import { runningFights } from '../campaign/running-fights';
import { followFight } from '../campaign/time/calendar';
import { fightMarkdown } from '../exchange/outputs/fight-markdown';
import { change, command, query, type Handlers } from './handler';

function named(field: Field, ids: string[]): string {
  return firstFew(
    field.some(ids).map((one) => field.nameOf(one)),
    2,
    'other',
  );
}

const namesOf = (guns: GunState[]): string => gunsNamed(guns.map(({ spec }) => spec.gun));

export const fightHandlers: Handlers<typeof fightCalls> = {
  'fights.list': query(({ fights }) =>
    fights.all().map((fight) => {
      const { id, name, day, round, ending } = fight;
      return { id, name, day, round, today: dayNumber(fight), running: !ending };
    }),
  ),
  'fights.setting': query((campaign) => ({
    emplacing: campaign.rules.fussy.emplacing.value,
    morale: campaign.rules.fussy.morale.value,
    underWay: runningFights(campaign).findLast(({ lines, round }) => lines.length > 0 || round > 1)?.id ?? null,
  })),
  'fights.get': query((campaign, { id }) => fightView(campaign, campaign.fights.get(id))),
  'fights.record': query(async (campaign, { id }, log) =>
    (await log({ tags: [TAG.fight(id)] })).map((entry) => ({ entryId: entry.id, ...toReadAloud(campaign, entry) })),
  ),
  'fights.markdown': query((campaign, { id, audience }, log) => fightMarkdown(copyFor(audience, campaign, log), id)),

  'fights.skirmish': command((draft, input) => {
    const { id, name } = startSkirmish(draft, input);
    return done(`Begin ${name}`, { id });
  }),

  'fights.start': command((draft, input) => {
    const { id, name } = startFight(draft, input);
    return done(`Begin ${name}`, { id });
  }),

  'fights.set': command((draft, { id, ...conditions }) => {
    Object.assign(openFight(draft, id).fight, given(conditions));
    const rain = conditions.rain ? 'Let it rain' : 'Stop the rain';
    return done(conditions.rain === undefined ? 'Change the conditions' : rain);
  }),

  'fights.join': command((draft, { id, batteryId, platformId, at, overrule }) => {
    const field = openFight(draft, id);
    const forces = forcesOf(draft, batteryId ? [batteryId] : [], platformId ? [platformId] : []);
    if (forces.length === 0) throw new Refusal('bad-input', 'Choose a battery, a stronghold or a ship.', 'batteryId');
    for (const force of forces) {
      requireFit(field, force, overrule);
      joinForce(field, force, at);
    }
    return done(`Bring in ${list(forces.map(({ name }) => name))}`);
  }),

  'fights.reinforce': command((draft, input) => {
    const field = openFight(draft, input.id);
    const combatantIds = reinforce(field, input).map(({ id }) => id);
    return done(`Bring in ${named(field, combatantIds)}`, { combatantIds });
  }),

  'fights.addTarget': command((draft, { id, foe, ...facts }) =>
    done(`Add ${facts.name}`, { targetId: addTarget(openFight(draft, id), facts, foe) }),
  ),

  'fights.stand': command((draft, { id, batteryId, ...footing }) => {
    const position = openFight(draft, id).fight.positions.find((candidate) => candidate.batteryId === batteryId);
    if (!position) throw new Refusal('not-found', 'That battery is not in this fight.');
    Object.assign(position, given(footing));
    return done(`Change where ${draft.batteries.get(batteryId).name} stands`);
  }),

  'fights.edit': command((draft, { id, combatantIds, ...changes }) => {
    const field = openFight(draft, id);
    edit(field, combatantIds, changes);
    return done(`Change ${named(field, combatantIds)}`);
  }),

  'fights.harm': command((draft, input) => {
    const field = openFight(draft, input.id);
    harmByHand(field, input);
    return done(`${input.points < 0 ? 'Heal' : 'Harm'} ${named(field, [input.combatantId].flat())}`);
  }),

  'fights.douse': command((draft, { id, combatantId }) => {
    const field = openFight(draft, id);
    const one = field.get(combatantId);
    if (isCreature(one)) one.fires = [];
    else one.alight = false;
    if (one.kind === 'ship') draft.ships.edit(one.platformId).alight = false;
    return done(`Put out ${field.nameOf(one)}`);
  }),

  'fights.dismiss': command((draft, { id, combatantIds }) => {
    const field = openFight(draft, id);
    const step = removal('Remove', named(field, combatantIds));
    dismiss(field, combatantIds);
    return step;
  }),

  'fights.move': command((draft, input) => {
    const field = openFight(draft, input.id);
    move(field, input);
    return done(`Move ${named(field, input.combatantIds)}`);
  }),

  'fights.close': command((draft, input) => {
    close(openFight(draft, input.id), input);
    return done(`${input.yards < 0 ? 'Draw back' : 'Close'} ${Math.abs(input.yards)} yards`);
  }),

  'fights.engage': command((draft, input) => {
    const field = openFight(draft, input.id);
    engage(field, input);
    return done(`Engage ${named(field, [input.targetId])}`);
  }),

  'fights.order': command((draft, { id, ...orders }) =>
    done(`Give orders to ${namesOf(giveOrders(openFight(draft, id), orders))}`),
  ),

  'fights.task': command((draft, { id, gunId, task }) => {
    const field = openFight(draft, id);
    return done(setTask(field, gunStateOf(field, gunId), task));
  }),

  'fights.fire': command((draft, input) => {
    const field = openFight(draft, input.id);
    const guns = gunsToFire(field, input);
    fireVolley(field, guns, input.decisions, input.rolled);
    const gunIds = guns.map(({ gunId }) => gunId);
    return { ...done(`Fire ${namesOf(guns)} in round ${field.fight.round}`, { gunIds }), lead: input.id };
  }),

  'fights.foresee': change(async ({ library, commandNamed }, input) => {
    const call = 'fights.fire';
    const who = input.gunId === undefined && !input.combatantIds ? 'all' : 'chosen';
    await library.session.foresee(who, (draft) => commandNamed(call)(draft, input), { call, input });
    return null;
  }),

  'fights.fireUntilBreached': command(function* (draft, input) {
    const field = openFight(draft, input.id);
    const { round } = field.fight;
    const outcome = yield* fireUntilBreached(field, input);
    followFight(draft, field.fight, round);
    return { ...done('Fire until breached', outcome), lead: input.id };
  }),

  'fights.advance': command((draft, { id, to }) => {
    const field = openFight(draft, id);
    const { round } = field.fight;
    const guns = gunStates(field);
    const rounds = to === 'round' ? 1 : roundsToReady(field, guns);
    if (rounds === null) throw new Refusal('not-allowed', whySilent(field, guns));
    passRounds(field, guns, rounds);
    followFight(draft, field.fight, round);
    return { ...done(rounds === 1 ? `End round ${round}` : `Skip to round ${round + rounds}`), follows: id };
  }),

  'fights.initiative': command((draft, { id }) => {
    rollInitiative(openFight(draft, id));
    return done('Roll initiative');
  }),

  'fights.morale': command((draft, { id, combatantIds }) => {
    checkMorale(openFight(draft, id), combatantIds);
    return done('Check morale');
  }),

  'fights.surrender': command((draft, { id, targetId, overrule }) => {
    const field = openFight(draft, id);
    callForSurrender(field, field.get(targetId), overrule);
    return done('Call for surrender');
  }),

  'fights.end': command((draft, { id }) => {
    const field = openFight(draft, id);
    endFight(field);
    return done(`End ${field.fight.name}`);
  }),

  'fights.loot': command(loot),

  'fights.remove': command((draft, { id }) => {
    const { name, ending } = draft.fights.get(id);
    if (!ending) throw new Refusal('not-allowed', `End “${name}” first.`);
    draft.fights.remove(id);
    discardGuns(
      draft,
      ending.spoils.map(({ gunId }) => gunId),
    );
    return removal('Remove', name);
  }),
};
