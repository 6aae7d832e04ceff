import { diceOf } from '../../../shared/dice';
import { count, fraction, signed, weight } from '../../../shared/format';
import type { Block, Section } from '../../../shared/paper';
import { SEA, SHIP_SIDE } from '../../../shared/platforms';
import type { Rule } from '../../../shared/rule';
import type { ShipCopy } from '../../campaign/players/copy';
import { ladingWarnings, shipStats, spanText } from '../../rules/platforms/ship-stats';
import { ladingOf, SHIP_STATE, stateOf } from '../../rules/platforms/ships';
import { magazineCost } from '../../rules/platforms/troubles';
import type { Rules } from '../../rules/rulebook/rules';
import { heading, line, present, sentences, table } from '../blocks';
import { marked } from '../marks';
import { emptyBoxes, gunBands, pointBoxes, type Bands } from './common';

const span = (rule: Rule<string>): string => marked(spanText(rule.value), rule);

function seaRules(rules: Rules, { hull, magazineLb }: NonNullable<ShipCopy['figures']>): Section[] {
  const { ship, sea, shipFire, accident } = rules;
  const bands = Object.values(shipFire.bands);
  const { count: dice, bonus } = diceOf(shipFire.check.value);
  const from = (band: number): number => (bands[band - 1]?.upTo.value ?? dice + bonus - 1) + 1;
  const checks = [...bands.map(({ upTo }, band) => `${from(band)}-${upTo.value}`), `${from(bands.length)}+`];
  const blows = `blows on ${marked(`${accident.chance.value}%`, accident.chance)}, for ${fraction(magazineCost(rules, magazineLb))} hull`;
  const winds = Object.entries(sea.toHit).map(
    ([state, rule]) => `${SEA[state as keyof typeof SEA].toLowerCase()} ${marked(signed(rule.value), rule)}`,
  );
  return [
    present([
      heading('Fire', 'for each flaming hit'),
      table(
        [shipFire.check.value, ...checks],
        [['Hull lost', ...[...bands.map(({ cost }) => cost), shipFire.worst].map(span)]],
      ),
      sentences(
        'Out of control',
        `once fire has cost all her hull. She then burns for ${span(rules.hull[hull].burns)} ${spanText(rules.hull[hull].burns.value) === '1' ? 'turn' : 'turns'}.`,
      ),
      sentences('Sinking', `at 0 hull, in ${span(sea.sinking)} turns.`),
      line('To hit at sea', ...winds),
      sentences('Coming about', `takes ${marked(count(ship.comingAbout.value, 'round'), ship.comingAbout)}.`),
    ]),
    present([
      heading('Mishaps', 'd4'),
      sentences('1 Sprung timbers', `cost ${span(ship.timbers)} hull.`),
      sentences('2 A gun through the deck', `is lost, and costs ${span(ship.deck)} hull.`),
      sentences(
        '3 A list',
        `silences that side for ${span(ship.list)} rounds.`,
        `Overloaded, she capsizes on ${marked(`${ship.capsize.value}%`, ship.capsize)}.`,
      ),
      sentences(
        '4 Fire near the magazine',
        'is a fire check.',
        magazineLb > 0 && `Her ${weight(magazineLb)} of powder ${blows}.`,
      ),
      sentences('A burst', 'costs the gun’s own siege value against wood.'),
    ]),
  ];
}

export function shipBands(rules: Rules, { figures, sides, look }: ShipCopy): Bands {
  const guns = gunBands(sides.map(({ side, guns }) => [SHIP_SIDE[side], guns]));
  if (!figures) {
    const seen = look.ruin === 1 ? 'sunk' : look.ruin > 0 ? 'damaged' : 'whole';
    return [{ columns: 2, sections: [[heading('Hits', seen), emptyBoxes()]] }, ...guns];
  }
  const { points, taken, burnt } = figures;
  const all = sides.flatMap(({ side, guns }) => guns.map((gun) => ({ gun, at: side })));
  const weighed = all.flatMap(({ gun, at }) => (gun.stage === 'known' ? { spec: gun.spec, at } : []));
  const stats = shipStats(rules, figures, weighed).map(({ label, aside, ...stat }) => ({
    label,
    aside,
    text: marked(stat.text, stat),
  }));
  const unweighed = all.length - weighed.length;
  const warnings = ladingWarnings(ladingOf(rules, points, weighed));
  const state = SHIP_STATE[stateOf(rules, figures)].toLowerCase();
  return [
    {
      columns: 1,
      sections: [
        present<Block>([
          { type: 'figures', figures: stats },
          sentences(
            '',
            ...warnings,
            unweighed > 0 && `Not counted in her load: ${count(unweighed, 'strange weapon')}.`,
          ),
        ]),
      ],
    },
    {
      columns: 2,
      sections: [
        [
          heading('Hull', present([`${fraction(points - taken)} of ${fraction(points)} points`, state]).join(', ')),
          ...pointBoxes(points, taken),
        ],
        [heading('Of that, lost to fire'), ...pointBoxes(points, burnt)],
      ],
    },
    ...guns,
    { columns: 2, sections: seaRules(rules, figures) },
  ];
}
