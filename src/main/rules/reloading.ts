import { USUAL_LOAD, type Load } from '../../shared/model/load';
import { weaponKind } from '../../shared/weapon-kinds';
import { figure, fullCrew } from './figures';
import type { GunSpec } from './gun-spec';
import type { Rules } from './rulebook/rules';

const ROUNDS_FOR_RATE = { '2/3': 3 / 2, '3/2': 2 / 3 };

/** The setting that gives this gun's rate with a loader, if one does. */
export function loaderSetting({ gun, pattern, rules }: GunSpec): Rules['reload']['arquebusLoader'] | null {
  return pattern.id === 'arquebus' && gun.overrides.roundsWithLoader === undefined ? rules.reload.arquebusLoader : null;
}

function withLoader(spec: GunSpec): number {
  const rate = loaderSetting(spec)?.value;
  return rate && rate !== '1/2' ? ROUNDS_FOR_RATE[rate] : figure(spec, 'roundsWithLoader');
}

function byCrew(spec: GunSpec, men: number): number {
  const rounds = figure(spec, 'roundsPerShot');
  const least = figure(spec, 'minCrew');
  const most = fullCrew(spec);
  const working = Math.min(men, most);
  if (figure(spec, 'shotsPerDay') > 0) return rounds;
  if (working < least) return Math.ceil(rounds * spec.rules.reload.shortHanded.value);
  if (working === least || weaponKind(spec.pattern).lobs) return rounds;
  if (weaponKind(spec.pattern).takesLoader) return withLoader(spec);
  // Barrels are loaded one by one, so the men share them out.
  if (figure(spec, 'barrels') > 1) return Math.ceil((rounds * least) / working);
  const span = most - least;
  return Math.ceil((rounds * span) / (span + working - least));
}

/**
 * A gun fired in round r is ready in round r plus this. Null if so few men cannot load it.
 * It is a whole number except under the arquebus's two other readings.
 */
export function reloadRounds(spec: GunSpec, men: number, load: Load = USUAL_LOAD): number | null {
  const { gun, rules } = spec;
  if (men < 1 || men * 100 < figure(spec, 'minCrew') * rules.reload.fewestHands.value) return null;
  const rounds = byCrew(spec, men);
  // A gun with a daily limit waits to cool, which no breech can hurry.
  const quicker = gun.choices.loading === 'breech' && figure(spec, 'shotsPerDay') === 0;
  const saved = quicker ? rules.choice.loading.breech.quicker.value : 0;
  return Math.max(Math.min(1, rounds), rounds - saved) + (load.train ? rules.reload.train.value : 0);
}
