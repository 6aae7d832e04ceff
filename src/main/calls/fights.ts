import type { fightCalls } from '../../shared/contract/fights';
import { fraction } from '../../shared/format';
import { given } from '../../shared/lists';
import { targetFactsSchema, targetSchema } from '../../shared/model/target';
import { Refusal } from '../../shared/result';
import { weaponKind } from '../../shared/weapon-kinds';
import { figure } from '../rules/figures';
import { gunIdOf, isDown } from '../rules/firing/targets';
import { editBatteryGun, requireAtRest, runningFights } from '../campaign/batteries/battery-guns';
import { specOf } from '../campaign/campaign';
import { done } from '../campaign/draft';
import { addTarget, endFight, startFight } from '../campaign/fights/course';
import { rollInitiative } from '../campaign/fights/initiative';
import { gunStateOf, isReady, gunStates, openFight, targetOf } from '../campaign/fights/gun-state';
import { giveOrders, setTask, turnOn } from '../campaign/fights/orders';
import { fireUntilBreached, passRounds, roundsToReady, whySilent } from '../campaign/fights/rounds';
import { enlist } from '../campaign/fights/enlist';
import { callForSurrender } from '../campaign/fights/surrender';
import { fightView } from '../campaign/fights/view';
import { dismount, fireVolley } from '../campaign/fights/volley';
import { command, query, type Handlers } from './handler';
import { TAG } from '../campaign/log';
import { gunsNamed } from '../campaign/new-guns';
import { copyFor } from '../campaign/players/copy';
import { toReadAloud } from '../campaign/players/words';
import { fightMarkdown } from '../exchange/outputs/fight-markdown';
import { fitLoad } from '../rules/loads';

export const fightHandlers: Handlers<typeof fightCalls> = {
  'fights.list': query(({ fights }) =>
    fights.all().map(({ id, name, day, round, ending }) => ({ id, name, day, round, running: !ending })),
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

  'fights.start': command((draft, input) => done(`Begin ${input.name}`, { id: startFight(draft, input).id })),

  'fights.set': command((draft, { id, ...conditions }) => {
    Object.assign(openFight(draft, id), given(conditions));
    const rain = conditions.rain ? 'Let it rain' : 'Stop the rain';
    return done(conditions.rain === undefined ? 'Change the conditions' : rain);
  }),

  'fights.join': command((draft, { id, batteryId }) => {
    const battery = draft.batteries.get(batteryId);
    requireAtRest(draft, battery);
    enlist(draft, openFight(draft, id), batteryId, battery.posts);
    return done(`Bring in ${battery.name}`);
  }),

  'fights.stand': command((draft, { id, batteryId, overrule, ...footing }) => {
    const position = openFight(draft, id).positions.find((candidate) => candidate.batteryId === batteryId);
    if (!position) throw new Refusal('not-found', 'That battery is not in this fight.');
    const { posts } = draft.batteries.get(batteryId);
    const onlyEngines = posts.every(({ gunId }) => weaponKind(specOf(draft, gunId).pattern).engine);
    if (footing.aboard && !onlyEngines && !draft.rules.limits.atSea.value && !overrule) {
      throw new Refusal('needs-overrule', 'In this campaign guns do not go to sea.');
    }
    Object.assign(position, given(footing));
    return done(`Change where ${draft.batteries.get(batteryId).name} stands`);
  }),

  'fights.addTarget': command((draft, { id, ...facts }) =>
    done(`Add ${facts.name}`, { targetId: addTarget(draft, openFight(draft, id), facts) }),
  ),

  'fights.targetGun': command((draft, { id, gunId, yards }) => {
    const fight = openFight(draft, id);
    const spec = specOf(draft, gunId);
    const name = spec.gun.name;
    if (fight.targets.some((target) => gunIdOf(target) === gunId)) {
      throw new Refusal('not-allowed', `${spec.gun.name} is a target already.`, 'gunId');
    }
    const points = Math.max(0.5, figure(spec, 'defensivePoints'));
    const { crewed, engine } = weaponKind(spec.pattern);
    const size = crewed ? 'horse' : 'man';
    const facts = targetFactsSchema.parse({
      kind: 'gun',
      gunId,
      name,
      yards,
      points,
      size,
      ...(engine && { material: 'wood' }),
    });
    const own = gunStates(draft, fight).find(({ fightGun }) => fightGun.gunId === gunId);
    return done(`Make ${spec.gun.name} a target`, { targetId: addTarget(draft, fight, facts, own && !own.foe) });
  }),

  'fights.editTarget': command((draft, { id, targetId, left, fallen, kind, gunId, ...facts }) => {
    const fight = openFight(draft, id);
    const target = targetOf(fight, targetId);
    // A target that has moved must be found again.
    if (facts.yards !== target.yards || facts.movement !== target.movement) {
      for (const fightGun of fight.stations) if (fightGun.laidOn === targetId) fightGun.laidOn = null;
    }
    if (left !== undefined && left > facts.points) {
      throw new Refusal('bad-input', `It has only ${fraction(facts.points)} when whole.`, 'left');
    }
    if (fallen !== undefined && fallen > facts.count)
      throw new Refusal('bad-input', 'There are not so many.', 'fallen');
    const wasDown = isDown(target);
    Object.assign(target, targetSchema.parse({ ...target, ...facts }));
    if (left !== undefined) target.taken = target.points - left;
    if (target.kind === 'creature') {
      if (target.count > 1) target.fallen = Math.min(fallen ?? target.fallen, target.count);
      else target.fallen = left === undefined ? Math.min(target.fallen, 1) : 0;
      if (target.taken >= target.points)
        Object.assign(target, { taken: 0, fallen: Math.min(target.fallen + 1, target.count) });
    } else if (isDown(target) || (wasDown && left === undefined)) target.taken = target.points;
    if (isDown(target)) dismount(draft, fight, target);
    return done(`Change ${target.name}`);
  }),

  'fights.douse': command((draft, { id, targetId }) => {
    const target = targetOf(openFight(draft, id), targetId);
    if (target.kind === 'creature') target.fires = [];
    else target.alight = false;
    return done(`Put out ${target.name}`);
  }),

  'fights.removeTarget': command((draft, { id, targetId }) => {
    const fight = openFight(draft, id);
    const target = targetOf(fight, targetId);
    for (const gun of gunStates(draft, fight)) if (gun.target === target) turnOn(fight, gun, null);
    for (const { spread } of fight.stations) delete spread[targetId];
    fight.targets = fight.targets.filter((other) => other !== target);
    return done(`Remove ${target.name}`);
  }),

  'fights.order': command((draft, { id, gunIds, load, ...orders }) => {
    const fight = openFight(draft, id);
    const guns = gunStates(draft, fight).filter(({ fightGun }) => gunIds.includes(fightGun.gunId));
    if (guns.length === 0) throw new Refusal('not-found', 'That gun is not in this fight.');
    for (const gun of guns) {
      giveOrders(fight, gun, orders);
      if (load) editBatteryGun(draft, gun.fightGun.batteryId, gun.fightGun.gunId).load = fitLoad(gun.spec, load);
    }
    return done(`Give orders to ${gunsNamed(guns.map(({ spec }) => spec.gun))}`);
  }),

  'fights.task': command((draft, { id, gunId, task }) => {
    const fight = openFight(draft, id);
    return done(setTask(draft, fight, gunStateOf(draft, fight, gunId), task));
  }),

  'fights.fire': command((draft, { id, gunId, decisions, overrule }) => {
    const fight = openFight(draft, id);
    const asked = gunId === undefined ? gunStates(draft, fight) : [gunStateOf(draft, fight, gunId)];
    const guns = gunId === undefined ? asked.filter(isReady) : asked;
    if (guns.length === 0) throw new Refusal('not-allowed', whySilent(asked));
    for (const { spec, hindrances } of guns) {
      const worst = hindrances.find(({ overrulable }) => !overrulable) ?? (overrule ? undefined : hindrances[0]);
      const code = worst?.overrulable ? 'needs-overrule' : 'not-allowed';
      if (worst) throw new Refusal(code, `${spec.gun.name} cannot fire (${worst.text.toLowerCase()}).`);
    }
    fireVolley(draft, fight, guns, decisions);
    const fired = guns.map(({ spec }) => spec.gun);
    return {
      ...done(`Fire ${gunsNamed(fired)} in round ${fight.round}`, { gunIds: fired.map((gun) => gun.id) }),
      lead: id,
    };
  }),

  'fights.fireUntilBreached': command((draft, { id, decisions, overruled }) => ({
    ...done('Fire until breached', fireUntilBreached(draft, openFight(draft, id), decisions, overruled)),
    lead: id,
  })),

  'fights.advance': command((draft, { id, to }) => {
    const fight = openFight(draft, id);
    const guns = gunStates(draft, fight);
    const rounds = to === 'round' ? 1 : roundsToReady(fight, guns);
    if (rounds === null) throw new Refusal('not-allowed', whySilent(guns));
    const label = rounds === 1 ? `End round ${fight.round}` : `Skip to round ${fight.round + rounds}`;
    passRounds(draft, fight, guns, rounds);
    return { ...done(label), follows: id };
  }),

  'fights.initiative': command((draft, { id }) => {
    rollInitiative(draft, openFight(draft, id));
    return done('Roll initiative');
  }),

  'fights.surrender': command((draft, { id, targetId, overrule }) => {
    const fight = openFight(draft, id);
    callForSurrender(draft, fight, targetOf(fight, targetId), overrule);
    return done('Call for surrender');
  }),

  'fights.end': command((draft, { id }) => {
    const fight = openFight(draft, id);
    endFight(draft, fight);
    return done(`End ${fight.name}`);
  }),

  'fights.remove': command((draft, { id }) => {
    const { name, ending } = draft.fights.get(id);
    if (!ending) throw new Refusal('not-allowed', `End “${name}” first.`);
    draft.fights.remove(id);
    return done(`Remove ${name}`);
  }),
};
