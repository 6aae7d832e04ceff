import { fold, fraction } from '../../../shared/format';
import type { Pattern } from '../../../shared/model/pattern';
import type { Form } from '../../../shared/terms';

const LOCKS: Partial<Record<Pattern['era'], string>> = {
  matchlock: 'matchlock ',
  'wheel-lock': 'wheel-lock ',
  flintlock: 'flintlock ',
};

function byForm({ era, figures: { shotLb, barrels, holds } }: Pattern): Record<Form, string> {
  const lock = LOCKS[era] ?? '';
  const pounder = shotLb > 0 ? `${fraction(shotLb)}-pounder ` : '';
  const shots = holds > 1 ? `${holds}-shot ` : 'single-shot ';
  return {
    cannon: `${pounder}cannon`,
    bombard: `${pounder}siege gun`,
    ribald: `${barrels}-barrel volley gun`,
    'pot-de-fer': 'bolt-firing cannon',
    handgun: 'hand cannon',
    arquebus: `${lock}musket on a rest`,
    caliver: `light ${lock}musket`,
    musket: `${lock}musket`,
    dagg: `${lock}pistol`,
    pistol: `${lock}pistol`,
    blunderbuss: `${lock}shotgun`,
    'spring-gun': 'trip-wire gun',
    derringer: `${shots}pocket pistol`,
    revolver: `${shots}pistol`,
    shotgun: `${shots}shotgun`,
    rifle: `${shots}rifle`,
    'lever-rifle': `${shots}rifle`,
    gatling: 'hand-cranked machine gun',
    petard: 'breaching bomb',
    dynamite: 'explosive',
    'fire-pot': 'thrown fire pot',
    ballista: 'giant crossbow',
    catapult: 'stone thrower',
    trebuchet: 'counterweight stone thrower',
  };
}

/** What the thing is, to one who has not met its name: `wheel-lock pistol`. Empty where the name already says so. */
export function natureOf(pattern: Pattern): string {
  const nature = byForm(pattern)[pattern.form];
  return fold(pattern.name).includes(fold(nature)) ? '' : nature;
}
