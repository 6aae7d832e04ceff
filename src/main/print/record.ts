import { count, number } from '../../shared/format';
import { CHARGE, FIT, POWDER, SHOT } from '../../shared/labels';
import type { BatteryGun } from '../../shared/model/battery';
import type { Load } from '../../shared/model/load';
import type { Block, Section, Sheet } from '../../shared/paper';
import type { Audience } from '../../shared/terms';
import { weaponKind } from '../../shared/weapon-kinds';
import { gunnerOf, unfit } from '../campaign/batteries/battery-guns';
import { specOf, type Campaign } from '../campaign/campaign';
import { burstChance, isExperienced, type Hands } from '../rules/bursting';
import { artilleryAttack, faceNeeded } from '../rules/hitting';
import type { GunSpec } from '../rules/gun-spec';
import { reloadRounds } from '../rules/reloading';
import { gunFor } from '../rules/secrets';
import { blanks, heading, line, present, SHEET_LEGEND, tally, upTo, type Maybe } from './blocks';
import { firingBlocks, kindOf, reloadNote } from './cards';
import { tracksOf } from './tracks';

const ROUNDS = 40;

/** The figures above it are for the usual load. */
function loadNote(spec: GunSpec, hands: Hands, load: Load): Maybe<Block> {
  const { charge, powder, shot, fit, train } = load;
  const words = present([
    charge !== 'standard' && CHARGE[charge],
    powder !== 'standard' && POWDER[powder],
    shot && SHOT[shot],
    fit !== 'true' && FIT[fit],
    train && 'Powder train',
  ]);
  const burst = burstChance(spec, hands, load).value;
  return words.length > 0 && line('Loaded with', ...words, `burst ${burst}% so loaded`);
}

function wallNote(spec: GunSpec, level: number, load: Load): Maybe<Block> {
  const face = (rangedIn: boolean): string =>
    number(faceNeeded(artilleryAttack(spec, level, { movement: 'still', size: 'wall', rangedIn }, load)));
  return weaponKind(spec.pattern).siegeRoll && line('Hits a castle wall', `on ${face(false)}, then on ${face(true)}`);
}

function postSection(campaign: Campaign, spec: GunSpec, { crew, load }: BatteryGun): Section {
  const { hands, shooter } = gunnerOf(campaign, spec, crew);
  const reload = reloadRounds(spec, crew.men, load);
  const skill = isExperienced(spec, hands) ? 'experienced' : 'green';
  const pace = reload === null ? 'too few to load' : `reloads in ${count(reload, 'round')}`;
  return present<Block>([
    { type: 'heading', text: spec.gun.name, aside: kindOf(spec), major: true },
    ...firingBlocks(spec, hands),
    loadNote(spec, hands, load),
    wallNote(spec, shooter.level, load),
    reloadNote(spec),
    heading('Crew', `${skill}, aimed at level ${shooter.level}, ${pace}`),
    { type: 'boxes', boxes: upTo(crew.men).map(() => ''), ticked: 0 },
    heading('Rounds', 'cross when fired, ring when ready'),
    tally(ROUNDS),
    ...tracksOf(spec, hands),
  ]);
}

/** A battery's fight, kept in pencil. */
export function recordSheet(campaign: Campaign, batteryId: string, audience: Audience): Sheet {
  const battery = campaign.batteries.get(batteryId);
  const posts = battery.posts
    .map((post) => ({ post, spec: specOf(campaign, gunFor(audience, campaign.guns.get(post.gunId))) }))
    .filter(({ spec }) => unfit(spec) === null);
  const fight = [blanks('Day', 'Weather', 'Target', 'Material', 'Range', 'Points', 'Points left', 'Powder used')];
  return {
    title: audience === 'dm' ? `${battery.name} (DM)` : battery.name,
    subtitle: `Battery record · ${campaign.header.name} · ${count(posts.length, 'gun')}`,
    legend: SHEET_LEGEND,
    bands: [
      { columns: 1, sections: [fight] },
      { columns: 2, sections: posts.map(({ spec, post }) => postSection(campaign, spec, post)) },
    ],
  };
}
