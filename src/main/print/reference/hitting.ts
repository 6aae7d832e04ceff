import { fraction } from '../../../shared/format';
import { CLASS, COVER, MATERIAL, MOVEMENT, SIZE } from '../../../shared/labels';
import type { Block, Section } from '../../../shared/paper';
import { CLASSES, COVERS, MOVEMENTS, SIZES } from '../../../shared/terms';
import type { Rules } from '../../rules/rulebook/rules';
import { STRUCTURES } from '../../rules/rulebook/structures';
import { HOUSE, ruling } from '../../rules/sources';
import { heading, line, present, sentences, table } from '../blocks';
import { marked } from '../marks';
import { plain, plus } from './say';

const ROWS = { fighter: 'Fighter', cleric: 'Cleric, druid, monk', thief: 'Thief, assassin', magicUser: 'Magic-user' };

export function numberNeeded({ attack, aim }: Rules): Section {
  const levels = [...new Set(Object.values(attack).flatMap(Object.keys))].map(Number).sort((a, b) => a - b);
  const rows = Object.entries(ROWS).map(([row, label]) => {
    const steps = Object.entries(attack[row as keyof typeof ROWS]);
    const bases = levels.map((level) => steps.findLast(([from]) => Number(from) <= level)?.[1]);
    return [label, ...bases.map((base) => (base ? plain(base) : '–'))];
  });
  const rule = `less the armor class; past 20, take off up to ${plain(aim.twenties)} but go no lower than 20`;
  return [heading('The number needed to hit', rule), table(['From level', ...levels.map(String)], rows)];
}

function smallArms({ aim, club }: Rules): Section {
  const covers = COVERS.filter((cover) => cover !== 'none');
  return present<Block>([
    heading('Hitting with small arms'),
    line('Range', `medium ${plus(aim.medium)}`, `long ${plus(aim.long)}`),
    line('Not proficient', ...CLASSES.map((name) => `${CLASS[name].toLowerCase()}\u00a0${plus(aim.unskilled[name])}`)),
    line(
      'Cover betters AC',
      ...covers.map((cover) => `${COVER[cover].replace(' cover', '')}\u00a0by\u00a0${plain(aim.cover[cover])}`),
    ),
    aim.pierce.value && sentences(marked('Armor', aim.pierce), 'At short range a ball ignores half of its benefit.'),
    sentences(
      'As a club',
      `An empty pistol does 1-${plain(club.onFoot)}, or 1-${plain(club.mounted)} from horseback against a man on foot.`,
    ),
  ]);
}

function artillery({ laying, scatter }: Rules): Section {
  return present<Block>([
    heading('Hitting with artillery'),
    sentences(
      marked('The siege roll', ruling('DMG')),
      'The chief’s fighter level against AC 0, or AC 10 for a ballista.',
    ),
    table(
      ['Modifier', 'd20'],
      [
        ['Direct fire (all guns, and a ballista)', plus(laying.direct)],
        ...MOVEMENTS.map((pace) => [`Target ${MOVEMENT[pace].toLowerCase()}`, plus(laying.movement[pace])]),
        ...SIZES.map((size) => [SIZE[size], plus(laying.size[size])]),
        ['Later shots at the same still target', plus(laying.rangedIn)],
      ],
    ),
    sentences(
      'A miss',
      `Scatters: d8 for direction and d${plain(scatter.distance)} for distance, in ${marked('yards', HOUSE)}.`,
    ),
  ]);
}

export function hitting(rules: Rules): Section[] {
  return [smallArms(rules), artillery(rules)];
}

export function structures({ structure, laying }: Rules): Section {
  const rows = (Object.keys(STRUCTURES) as (keyof typeof STRUCTURES)[]).map((key) => {
    const one = STRUCTURES[key];
    const rule = structure[key];
    const most = 'most' in one && rule.value === one.points ? `–${one.most}` : '';
    const name = 'per' in one ? `${one.name} (${one.per.replace(/^a (?=\d)|, .*/g, '')})` : one.name;
    return [name, marked(fraction(rule.value) + most, rule), MATERIAL[one.material]];
  });
  return present<Block>([
    heading('Structures', 'breached at 0 points'),
    table(['Structure', 'Points', marked('Material', ruling('DMG'))], rows, [0, 2]),
    laying.closeSiege.value &&
      sentences(marked('Close range', laying.closeSiege), `No siege damage beyond ${plain(laying.closeSiegeYd)} yd.`),
  ]);
}
