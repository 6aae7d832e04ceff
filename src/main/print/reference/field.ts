import type { Block, Section } from '../../../shared/paper';
import { weaponKind } from '../../../shared/weapon-kinds';
import type { GunSpec } from '../../rules/gun-spec';
import type { Rules } from '../../rules/rulebook/rules';
import { ruling } from '../../rules/sources';
import { heading, present, sentences, type Maybe } from '../blocks';
import { marked } from '../marks';
import { firePotNote } from '../engines';
import { chance, dice, plain, plus, rounds, times } from './say';

/** What a charge does that its figures do not say. */
export function chargeNote({ pattern, rules }: GunSpec): Maybe<Block> {
  const { dynamite, greekFire } = rules;
  if (weaponKind(pattern).incendiary)
    return sentences('Fire', `${pattern.name} burns a creature for ${rounds(greekFire.rounds)}, even in water.`);
  const save = dynamite.allowsSave.value ? `${dice(dynamite.savedDamage)}, with a save for half` : 'no save';
  return (
    weaponKind(pattern).explodes &&
    sentences('Blast', `${pattern.name} reaches ${plain(dynamite.radius, '″')}; ${save}.`)
  );
}

/** The rules around a fight. Those that the campaign has switched off are left out. */
export function field(specs: GunSpec[], rules: Rules): Section {
  const { fussy, emplacing, smoke, initiative, morale, ship, accident, crew, limits, repeater } = rules;
  const bootHill = specs.some(({ pattern }) => pattern.era === 'boot-hill');
  const inert = { everywhere: '', places: 'outside the named places', nowhere: 'everywhere' }[limits.powder.value];
  return present<Block>([
    heading('In the field'),
    inert && sentences(marked('Inert powder', limits.powder), `Every shot is a dud ${inert}.`),
    sentences(
      'Surprise',
      'A lit match rules it out. Wheel-locks and later guns can be carried ready;',
      marked('the rest are not ready when surprised.', ruling('Dragon #70')),
    ),
    sentences(
      'Initiative',
      'Missiles come before melee.',
      bootHill &&
        `An unarmored user of a Boot Hill gun has ${plus(initiative.unarmored)}; on a tie the lower speed fires first.`,
    ),
    bootHill && sentences('Repeaters', `An empty one takes ${rounds(repeater.refill)} to refill.`),
    smoke.gathers.value &&
      sentences(
        'Smoke',
        `Range is ${plain(smoke.second)} band further in a second round of firing, then ${plain(smoke.third)}.`,
      ),
    fussy.emplacing.value &&
      sentences(
        'Emplacing',
        `A turn for each ${plain(emplacing.perTurn, ' lb')}; wheeled ${times(emplacing.wheeled)}, trunnions ${times(emplacing.trunnions)}.`,
        `A bed bears anew in ${rounds(emplacing.bearing)}. No gun over ${plain(emplacing.followsLb, ' lb')} follows a moving target.`,
      ),
    fussy.morale.value &&
      sentences(
        'Morale',
        `At first fire horses bolt on ${chance(morale.horses)} (trained ${chance(morale.trainedHorses)}) and new troops check at`,
        `${plus(morale.newToGuns)}. A garrison holds out on ${chance(morale.garrison)}.`,
      ),
    limits.atSea.value &&
      sentences('At sea', `A mishap on ${chance(ship.mishap)} a volley for each 1,000 lb of the heaviest gun.`),
    sentences('Experience', `After ${plain(crew.safeShots)} safe shots or ${plain(crew.drillDays)} days of drill.`),
    sentences(
      'Powder accident',
      `On ${chance(accident.chance)}: ${plain(accident.dice, 'd6')} and 1d6 for each ${plain(accident.lbPerDie, ' lb')}, to at most`,
      `${plain(accident.mostDice, 'd6')}, within ${plain(accident.radius, '″')} and 1″ for each ${plain(accident.lbPerInch, ' lb')}.`,
    ),
    ...specs.map(chargeNote),
    specs.some(({ pattern }) => weaponKind(pattern).lobs) && firePotNote(rules),
  ]);
}
