import type { platformCalls } from '../../shared/contract/platforms';
import { fraction } from '../../shared/format';
import { HULL, HULLS } from '../../shared/platforms';
import { Refusal } from '../../shared/result';
import { specOf } from '../campaign/campaign';
import { done, type Draft } from '../campaign/draft';
import { openFight } from '../campaign/fights/field';
import { riskInFight } from '../campaign/fights/sea';
import { followHulls } from '../campaign/fights/sinking';
import { change, mount, remove } from '../campaign/platforms/mounting';
import { fightOfPlatform } from '../campaign/platforms/platforms';
import { risk } from '../campaign/platforms/troubles';
import { shipView } from '../campaign/platforms/views';
import { followHull } from '../campaign/platforms/wrecks';
import { shipLook } from '../rules/platforms/looks';
import { asHull, holeHull, hullRange, isSunk, patchHull, NOT_AT_SEA, recoils } from '../rules/platforms/ships';
import { command, query, type Handlers } from './handler';

const SOUND = { taken: 0, burnt: 0, alight: false, listing: false };

function hullChanged(draft: Draft, id: string): void {
  const fight = fightOfPlatform(draft, id);
  if (fight) followHulls(openFight(draft, fight.id));
  else followHull(draft, id);
}

export const shipHandlers: Omit<Handlers<typeof platformCalls>, `${'strongholds' | 'platforms'}.${string}`> = {
  'ships.classes': query(({ rules }) =>
    HULLS.map((id) => ({
      id,
      name: HULL[id],
      ...hullRange(rules, id),
      look: shipLook({ ...SOUND, hull: id, points: 1 }),
    })),
  ),

  'ships.get': query((campaign, { id }) => shipView(campaign, campaign.ships.get(id))),

  'ships.create': command((draft, { name: typed, foe, hull, rolled }) => {
    const { rules, dice } = draft;
    const [id, name] = [draft.newId(), typed || HULL[hull]];
    const points = rolled
      ? asHull(dice.sum('ship', 'hull', rules.hull[hull].points.value))
      : hullRange(rules, hull).usualHull;
    const unarmed = { batteryId: null, mounts: [], magazineLb: 0, repairing: true, workDays: 0, inPort: false };
    draft.ships.put({ ...SOUND, ...unarmed, sunkWith: null, id, name, foe, hull, points });
    return done(`Add ${name}`, { id });
  }),

  'ships.edit': command((draft, { id, ...changes }) => {
    const ship = draft.ships.edit(id);
    const changed = change(draft, ship, { ...changes, taken: Math.min(ship.taken, changes.points ?? ship.points) });
    if (changes.points !== undefined) hullChanged(draft, id);
    return changed;
  }),

  'ships.remove': command((draft, { id }) => remove(draft, 'ships', id)),

  'ships.harm': command((draft, { id, points }) => {
    const ship = draft.ships.edit(id);
    const amount = (points < 0 ? patchHull : holeHull)(ship, Math.abs(points));
    if (points > 0 && amount > 0 && isSunk(ship)) draft.log({ text: `${ship.name} sank.` });
    hullChanged(draft, id);
    return done(
      points < 0 ? `Give ${fraction(amount)} back to ${ship.name}` : `Take ${fraction(amount)} off ${ship.name}`,
    );
  }),

  'ships.mount': command((draft, { id, side, overrule, ...guns }) => {
    const ship = draft.ships.edit(id);
    if (ship.sunkWith) throw new Refusal('not-allowed', `${ship.name} has sunk.`);
    const aboard = new Set(ship.mounts.map(({ gunId }) => gunId));
    const mounted = mount(draft, ship, side, guns);
    const shipped = mounted.value.ids.some((gunId) => !aboard.has(gunId) && recoils(specOf(draft, gunId)));
    if (shipped && !draft.rules.limits.atSea.value && !overrule) {
      throw new Refusal('needs-overrule', `${NOT_AT_SEA}. Each volley aboard risks a mishap.`);
    }
    return mounted;
  }),

  'ships.risk': command((draft, input) => {
    const fight = fightOfPlatform(draft, input.id);
    if (!fight) return risk(draft, input);
    return done(`Roll for ${draft.ships.get(input.id).name}`, { text: riskInFight(openFight(draft, fight.id), input) });
  }),
};
