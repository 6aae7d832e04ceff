import { list, percent } from '../../../shared/format';
import { CHARGE, ERA, POWDER } from '../../../shared/labels';
import type { Block, Section } from '../../../shared/paper';
import { ERAS } from '../../../shared/terms';
import { weaponKind } from '../../../shared/weapon-kinds';
import { EXPERIENCED, GREEN, usesBurstTable, type Hands } from '../../rules/bursting';
import type { GunSpec } from '../../rules/gun-spec';
import type { Rules } from '../../rules/rulebook/rules';
import { survivalChance } from '../../rules/survival';
import { heading, present, sentences, table } from '../blocks';
import { marked } from '../marks';
import { chance, dice, plain, plus, rounds, times } from './say';

export function firingSteps({ fussy }: Rules): Section {
  const { lightChance, heavyChance } = fussy;
  const steps = present<[string, string]>([
    ['Misfire', 'Roll d100, if there is a chance of one.'],
    fussy.mischance.value && [
      'Mischance',
      `A green crew loads light on ${chance(lightChance)} and heavy on ${chance(heavyChance)}.`,
    ],
    ['Burst', 'Roll d100. At or under the chance, the gun is wrecked and the shot does nothing.'],
    ['Attack', 'Roll d20 and add the modifiers. It hits at or above the number needed; a 1 or a 20 is not special.'],
    ['Damage', 'Roll the dice for a creature. Take the gun’s points for the material off a structure.'],
    ['Reload', 'Tick off the shot. The gun is ready again in this round plus its reloading time.'],
  ]);
  const numbered = steps.map(([name, text], index): Block => ({ type: 'text', lead: `${index + 1}. ${name}`, text }));
  return [heading('Firing a gun'), ...numbered];
}

const TABLE_USERS = {
  matchlocks: 'Early guns and matchlocks use this table.',
  all: 'Early guns and all small arms use this table.',
  none: 'Only early guns use this table.',
};

export function bursting(specs: GunSpec[], { burst, blast, fussy }: Rules): Section {
  const spec = specs.find((one) => weaponKind(one.pattern).crewed && usesBurstTable(one));
  const survives = (one: GunSpec, hands: Hands): string => percent(survivalChance(one, hands, burst.safeShots.value));
  return present<Block>([
    heading('Bursting', 'd100 at every shot'),
    table(
      ['Chance', '%'],
      [
        ['Base, not cumulative', plain(burst.base)],
        ['Crew experienced with the pattern', plus(burst.experienced)],
        ['Proven: fired safely before', plus(burst.proven)],
        [`Each shot past ${plain(burst.safeShots)} since a service`, plus(burst.overdue)],
        fussy.playerGunners.value && ['Player characters at artillery (always green)', plus(fussy.playerBurst)],
      ],
    ),
    sentences(
      'Which guns',
      marked(TABLE_USERS[burst.smallArms.value], burst.smallArms),
      'The rest add up only metal, wear, flaws and loads, and at 0 do not roll.',
    ),
    sentences(
      'The blast',
      `${dice(blast.damage)} within ${plain(blast.radius, '″')}, save against breath for half.`,
      `Gunners have ${dice(blast.crewHitPoints)} hit points and save on ${plain(blast.crewSave)}.`,
      !blast.fullForSmallArms.value && `A small arm does ${dice(blast.smallArmDamage)} to the firer.`,
    ),
    spec &&
      sentences(
        'The odds',
        `${survives(spec, EXPERIENCED)} of new guns last ${burst.safeShots.value} shots with an experienced crew,`,
        `${survives(spec, GREEN)} with a green one.`,
      ),
  ]);
}

export function misfires(specs: GunSpec[], { misfire, fussy, fouling }: Rules): Section {
  const eras = ERAS.filter((era) => specs.some((spec) => spec.pattern.era === era));
  const dry = fussy.dryMisfires.value;
  return present<Block>([
    heading('Misfires', 'd100, before bursting'),
    table(
      ['Lock', 'Dry', 'Rain'],
      eras.map((era) => [ERA[era], dry ? chance(misfire.dry[era]) : '–', chance(misfire.rain[era])]),
    ),
    sentences(
      'Effect',
      `The charge is kept, and clearing takes ${rounds(misfire.clearing)}. Damp powder is ${plus(misfire.damp)}.`,
      `The lowest ${chance(misfire.flashShare)} of a matchlock’s misfires burn the gunner for ${dice(misfire.flashDamage)}.`,
    ),
    fussy.fouling.value &&
      sentences(
        'Fouling',
        `Every ${plain(fouling.shots)} shots of a small arm (${plain(fouling.firelockShots)} of a wheel-lock or flintlock):`,
        `${plus(fouling.toHit)} to hit, ${plus(fouling.misfire)} misfire. Cleaning takes ${rounds(fouling.cleaning)}.`,
      ),
  ]);
}

export function loads({ charge, powder, shot }: Rules): Section {
  const { light } = charge;
  return present<Block>([
    heading('Loads'),
    table(
      ['Load', 'Powder', 'Each die', 'Siege', 'Burst'],
      [
        [CHARGE.light, times(light.powder), times(light.damage), times(light.siege), '–'],
        ...(['heavy', 'double'] as const).map((size) => {
          const { powder: used, perDie, siege, burst } = charge[size];
          return [CHARGE[size], times(used), plus(perDie), times(siege), plus(burst)];
        }),
        ...(['coarse', 'fine'] as const).map((grade) => {
          return [POWDER[grade], '–', plus(powder[grade].perDie), '–', plus(powder[grade].burst)];
        }),
      ],
    ),
    sentences('Light charge', `Range ${times(light.range)}.`),
    sentences(
      'Ill-fitting shot',
      `Undersize is ${plus(shot.undersize)} to hit; oversize bursts on ${chance(shot.oversize)}.`,
    ),
    sentences(
      'Pellets or scrap',
      `${list([`${plus(shot.scatterToHit)} to hit`, `range ${times(shot.scatterRange)}`, `damage ${times(shot.scatterDamage)}`])};`,
      `no siege value. Rusty scrap infects on ${chance(shot.infection)}.`,
    ),
    sentences('Bolt', `${plus(shot.bolt)} to hit.`),
    sentences(
      'Heated shot',
      `Fires wood on ${chance(shot.kindling)}; with no clay wad it bursts the gun on ${chance(shot.unwadded)}.`,
    ),
    sentences(
      'Hollow shot',
      `${plus(shot.hollowBurst)} burst; explodes like a burst on ${chance(shot.hollowExplodes)}.`,
    ),
  ]);
}
