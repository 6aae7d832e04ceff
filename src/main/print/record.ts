import { count, number } from '../../shared/format';
import type { Load } from '../../shared/model/load';
import type { Block, Section, Sheet } from '../../shared/paper';
import { weaponKind } from '../../shared/weapon-kinds';
import { burstChance, isExperienced, type Hands } from '../rules/bursting';
import { loadText } from '../rules/firing/load-text';
import { artilleryAttack, faceNeeded } from '../rules/hitting';
import type { GunSpec } from '../rules/gun-spec';
import { misfireChance } from '../rules/misfiring';
import { reloadRounds } from '../rules/reloading';
import { blanks, heading, line, present, prose, tally, upTo, type Maybe } from './blocks';
import { marksFor, withMarks } from './marks';
import { firingBlocks, reloadNote, triedBlocks } from './cards';
import { kindOf } from '../rules/gun-words';
import { tracksOf } from './tracks';
import type { BatteryCopy, CampaignCopy } from '../campaign/players/copy';

const ROUNDS = 40;

/** The figures above it are for the usual load. */
function loadNote(spec: GunSpec, hands: Hands, load: Load): Maybe<Block> {
  const words = loadText(load);
  const risks = { burst: burstChance(spec, hands, load).value, misfire: misfireChance(spec, false, load).value };
  const told = Object.entries(risks).map(([risk, chance]) => chance > 0 && `${risk} ${chance}%`);
  return words && line('Loaded with', words, ...told);
}

function wallNote(spec: GunSpec, level: number, load: Load): Maybe<Block> {
  const face = (rangedIn: boolean): string =>
    number(faceNeeded(artilleryAttack(spec, level, { movement: 'still', size: 'wall', rangedIn }, load)));
  return weaponKind(spec.pattern).siegeRoll && line('Hits a castle wall', `on ${face(false)}, then on ${face(true)}`);
}

function gunSection({ gun, served }: BatteryCopy['guns'][number]): Section {
  const title = (aside?: string): Block => ({ type: 'heading', text: gun.name, aside, major: true });
  const rounds = [heading('Rounds', 'cross when fired, ring when ready'), tally(ROUNDS)];
  if (gun.stage === 'seen') return present([title(), prose(gun.description), ...rounds]);
  if (gun.stage === 'tried') return [title(), ...triedBlocks(gun), ...rounds];
  const { spec } = gun;
  if (!served) return [title(kindOf(spec)), ...firingBlocks(spec, gun.hands), ...rounds];
  const { load, gunner } = served;
  const { hands, shooter, men } = gunner;
  const reload = reloadRounds(spec, men, load);
  const skill = weaponKind(spec.pattern).engine ? '' : isExperienced(spec, hands) ? 'experienced, ' : 'green, ';
  const pace = reload === null ? 'too few to load' : `reloads in ${count(reload, 'round')}`;
  return present<Block>([
    title(kindOf(spec)),
    ...firingBlocks(spec, hands),
    loadNote(spec, hands, load),
    wallNote(spec, shooter.level, load),
    reloadNote(spec),
    heading('Crew', `${skill}aimed at level ${shooter.level}, ${pace}`),
    { type: 'boxes', boxes: upTo(men).map(() => ''), ticked: 0 },
    ...rounds,
    ...tracksOf(spec, hands),
  ]);
}

/** A battery's fight, kept in pencil. */
export function recordSheet(copy: CampaignCopy, battery: BatteryCopy): Sheet {
  const guns = battery.guns.filter(({ fit }) => fit);
  const fight = [blanks('Day', 'Weather', 'Target', 'Material', 'Range', 'Points', 'Points left', 'Powder used')];
  return withMarks(marksFor(copy.audience), () => ({
    title: copy.audience === 'dm' ? `${battery.name} (DM)` : battery.name,
    subtitle: `Battery record · ${copy.name} · ${count(guns.length, 'gun')}`,
    bands: [
      { columns: 1, sections: [fight] },
      { columns: 2, sections: guns.map(gunSection) },
    ],
  }));
}
