import type { batteryCalls } from '../../shared/contract/batteries';
import { BEFALLS } from '../../shared/fates';
import { count } from '../../shared/format';
import { MOST_MEN } from '../../shared/model/battery';
import { Refusal } from '../../shared/result';
import { weaponKind } from '../../shared/weapon-kinds';
import { figure, fullCrew } from '../rules/figures';
import { STRUCTURES } from '../rules/rulebook/structures';
import { changeSide, editBatteryGun, makeBattery, addToBattery } from '../campaign/batteries/battery-guns';
import { batteryView, listingOf } from '../campaign/batteries/view';
import { specOf } from '../campaign/campaign';
import { done, removal } from '../campaign/draft';
import { joinGuns } from '../campaign/fights/course';
import { openFight } from '../campaign/fights/field';
import { command, query, type Handlers } from './handler';
import { batteryOf } from '../campaign/holders';
import { followBatteries } from '../campaign/platforms/platforms';
import { fightOfBattery, requireAtRest } from '../campaign/running-fights';
import { fitLoad } from '../rules/loads';

function crewOf(men: number): number {
  if (men > MOST_MEN) throw new Refusal('limit', `A gun can have at most ${MOST_MEN} men.`, 'men');
  return Math.max(0, men);
}

export const batteryHandlers: Handlers<typeof batteryCalls> = {
  'batteries.list': query((campaign) => campaign.batteries.all().map((battery) => listingOf(campaign, battery))),
  'batteries.get': query((campaign, { id }) => batteryView(campaign, campaign.batteries.get(id))),

  'batteries.create': command((draft, { name, gunIds, foe }) => {
    const mustered = gunIds.filter((id) => BEFALLS.muster.includes(draft.guns.get(id).status));
    return done(`Form ${name}`, { id: makeBattery(draft, name, mustered, foe).id });
  }),

  'batteries.edit': command((draft, { id, name, foe }) => {
    const battery = draft.batteries.edit(id);
    changeSide(draft, battery, foe ?? battery.foe);
    battery.name = name ?? battery.name;
    return done(`Change ${battery.name}`);
  }),

  'batteries.remove': command((draft, { id }) => {
    const battery = draft.batteries.get(id);
    requireAtRest(draft, battery);
    draft.batteries.remove(id);
    followBatteries(draft);
    return removal('Disband', battery.name);
  }),

  'batteries.addGuns': command((draft, { id, gunIds }) => {
    const posts = addToBattery(draft, id, gunIds);
    const fight = fightOfBattery(draft, id);
    if (fight)
      joinGuns(
        openFight(draft, fight.id),
        id,
        posts.map(({ gunId }) => gunId),
      );
    return done(`Add ${count(posts.length, 'gun')} to ${draft.batteries.get(id).name}`);
  }),

  'batteries.removeGuns': command((draft, { id, gunIds }) => {
    const battery = draft.batteries.edit(id);
    requireAtRest(draft, battery);
    battery.posts = battery.posts.filter(({ gunId }) => !gunIds.includes(gunId));
    followBatteries(draft);
    return removal('Take', `${count(gunIds.length, 'gun')} out of ${battery.name}`);
  }),

  'batteries.man': command((draft, { id, gunIds, men, experienced, drilling, load, ...rest }) => {
    const battery = draft.batteries.get(id);
    for (const gunId of gunIds ?? battery.posts.map((batteryGun) => batteryGun.gunId)) {
      const batteryGun = editBatteryGun(draft, id, gunId);
      const { crew } = batteryGun;
      const spec = specOf(draft, gunId);
      const others = crew.patternIds.filter((known) => known !== spec.pattern.id);
      if (men !== undefined)
        crew.men = typeof men === 'number' ? men : men === 'least' ? figure(spec, 'minCrew') : fullCrew(spec);
      crew.men = crewOf(crew.men + rest.moreMen);
      if (experienced !== undefined) crew.patternIds = experienced ? [...others, spec.pattern.id] : others;
      if (drilling !== undefined && !weaponKind(spec.pattern).engine)
        crew.drillDays = drilling ? (crew.drillDays ?? 0) : null;
      if (crew.patternIds.includes(spec.pattern.id)) crew.drillDays = null;
      crew.chiefLevel = rest.chiefLevel ?? crew.chiefLevel;
      crew.playerCharacters = rest.playerCharacters ?? crew.playerCharacters;
      if (rest.wageCp !== undefined) crew.wageCp = rest.wageCp;
      if (load) batteryGun.load = fitLoad(spec, load);
    }
    const [only] = gunIds?.length === 1 ? gunIds : [];
    return done(`Change the ${load ? 'load' : 'crew'} of ${only ? draft.guns.get(only).name : battery.name}`);
  }),

  'batteries.moveMen': command((draft, { fromGunId, toGunId, men }) => {
    const [from, to] = [fromGunId, toGunId].map((gunId) => {
      const inBattery = batteryOf(draft, gunId);
      if (!inBattery) throw new Refusal('not-allowed', `${draft.guns.get(gunId).name} stands in no battery.`);
      return editBatteryGun(draft, inBattery.battery.id, gunId).crew;
    });
    if (!from || !to || from === to) throw new Refusal('bad-input', 'Choose another gun.', 'toGunId');
    if (men > from.men) throw new Refusal('bad-input', `That gun has ${count(from.men, 'man', 'men')}.`, 'men');
    // Men who join a crew follow its chief; men who take over an empty gun bring their own skill.
    if (to.men === 0) {
      const { patternIds, safeShots, playerCharacters, wageCp } = from;
      const chiefLevel = men === from.men ? from.chiefLevel : 0;
      Object.assign(to, {
        chiefLevel,
        playerCharacters,
        wageCp,
        patternIds: [...patternIds],
        safeShots: { ...safeShots },
      });
    }
    from.men -= men;
    to.men = crewOf(to.men + men);
    return done(`Move ${count(men, 'man', 'men')} to ${draft.guns.get(toGunId).name}`);
  }),

  'structures.list': query(({ rules }) =>
    (Object.keys(STRUCTURES) as (keyof typeof STRUCTURES)[]).map((id) => {
      const { name, material, size } = STRUCTURES[id];
      const { value, help, kind, source } = rules.structure[id];
      return { id, name, material, size, points: Math.round(value * 2) / 2, help, kind, source };
    }),
  ),
};
