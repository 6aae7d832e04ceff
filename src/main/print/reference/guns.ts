import { count, fraction, number } from '../../../shared/format';
import { MATERIAL } from '../../../shared/labels';
import type { FigureKey } from '../../../shared/model/pattern';
import type { Block, Section } from '../../../shared/paper';
import { MATERIALS } from '../../../shared/terms';
import type { Stat } from '../../../shared/totals';
import { weaponKind } from '../../../shared/weapon-kinds';
import type { Rules } from '../../rules/rulebook/rules';
import { provenanceOf } from '../../rules/patterns/catalog';
import type { GunSpec } from '../../rules/gun-spec';
import { priceOf } from '../../rules/prices';
import { reloadRounds } from '../../rules/reloading';
import { ruling } from '../../rules/sources';
import { statsOf } from '../../rules/stats';
import { heading, line, present, sentences, table, upTo, type Maybe } from '../blocks';
import { marked } from '../marks';
import { crewSteps } from '../crews';
import { chance, rounds, times } from './say';

/** Empty where the figure does not apply. */
type Cell = (stats: Partial<Record<string, Stat>>, spec: GunSpec) => string;

const shown =
  (key: string, text = (stat: Stat): string => stat.text): Cell =>
  (stats) =>
    stats[key] ? marked(text(stats[key]), stats[key]) : '';

const bare = (key: string): Cell => shown(key, (stat) => stat.text.replace(/ lb$/, ''));

const withAside = (key: string): Cell => shown(key, ({ text, aside }) => (aside ? `${text} (${aside})` : text));

const points =
  (key: FigureKey): Cell =>
  (_stats, { pattern }) =>
    pattern.figures[key] ? marked(fraction(Number(pattern.figures[key])), provenanceOf(pattern, key)) : '';

function columnsFor({ rules }: GunSpec, artillery: boolean): [label: string, cell: Cell][] {
  return [
    ['Damage S-M', withAside('damageSM')],
    ['Damage L', withAside('damageL')],
    [artillery ? 'Range' : 'Range S/M/L', shown('range')],
    [rules.aim.bandModifier.value === 'damage' ? 'Damage by range' : 'To hit by range', shown('bands')],
    ['To hit', shown('toHit')],
    ['Rate', artillery ? shown('rate') : withAside('rate')],
    ['Crew', shown('crew')],
    ['Speed', shown('speed')],
    ...MATERIALS.map((key): [string, Cell] => [MATERIAL[key], points(key)]),
    ['Def. points', shown('defensivePoints')],
    ['Powder lb', bare('powderLb')],
    ['Shot lb', bare('shotLb')],
    ['Weight lb', bare('weightLb')],
    ['Price gp', (stats, spec) => shown('cost', () => number(priceOf(spec).value))(stats, spec)],
  ];
}

/** Leaves out the columns that no gun of the table has. */
function gunTable(title: string, aside: string, specs: GunSpec[]): Section | undefined {
  const [first] = specs;
  if (!first) return undefined;
  const figures = specs.map((spec) => ({
    spec,
    stats: Object.fromEntries(statsOf(spec).map((stat) => [stat.key, stat])),
  }));
  const columns = columnsFor(first, weaponKind(first.pattern).crewed).filter(([, cell]) =>
    figures.some(({ stats, spec }) => cell(stats, spec)),
  );
  const rows = figures.map(({ stats, spec }) => [
    spec.pattern.name,
    ...columns.map(([, cell]) => cell(stats, spec) || '–'),
  ]);
  return [heading(title, aside), table(['Pattern', ...columns.map(([label]) => label)], rows)];
}

export function gunTables(specs: GunSpec[]): Section[] {
  const of = (family: string, bootHill: boolean): GunSpec[] =>
    specs.filter(({ pattern }) => pattern.family === family && (pattern.era === 'boot-hill') === bootHill);
  const inches = 'a game inch (″) is 10 ft indoors and 10 yd outdoors';
  return present([
    gunTable('Artillery', 'a rate of 1/4 is one shot in four rounds, with the least crew', of('artillery', false)),
    gunTable('Small arms', inches, of('small-arm', false)),
    gunTable('Boot Hill small arms', 'the rate is shots a round', of('small-arm', true)),
    gunTable('Boot Hill artillery', 'the rate is shots a round', of('artillery', true)),
    gunTable('Engines', 'no powder, misfire, burst or service', of('engine', false)),
    gunTable('Charges', '', [...of('charge', false), ...of('charge', true)]),
  ]);
}

/** A larger crew is told in words, as on a card. */
const MOST_COLUMNS = 20;

function dailyLimit({ pattern }: GunSpec): Maybe<Block> {
  const { shotsPerDay, roundsPerShot } = pattern.figures;
  const shots = marked(`${count(shotsPerDay, 'shot')} a day`, provenanceOf(pattern, 'shotsPerDay'));
  const apart = marked(`${count(roundsPerShot, 'round')} apart`, provenanceOf(pattern, 'roundsPerShot'));
  return shotsPerDay > 0 && sentences(pattern.name, `${shots}, ${apart}, whatever the crew.`);
}

/** Patterns that reload alike share a row. */
export function reloading(specs: GunSpec[], rules: Rules): Section {
  const crewed = specs.filter((spec) => weaponKind(spec.pattern).crewed && crewSteps(spec));
  const most = ({ pattern }: GunSpec): number => pattern.figures.maxCrew;
  const men = upTo(Math.max(0, ...crewed.map(most).filter((crew) => crew <= MOST_COLUMNS)));
  const rows = new Map<string, string[]>();
  for (const spec of crewed.filter((one) => most(one) <= MOST_COLUMNS)) {
    const cells = men.map((crew) => (crew > most(spec) ? '' : String(reloadRounds(spec, crew) ?? '–')));
    const [earlier] = rows.get(cells.join()) ?? [];
    rows.set(cells.join(), [present([earlier, spec.pattern.name]).join(', '), ...cells]);
  }
  const { shortHanded, fewestHands, train } = rules.reload;
  return present<Block>([
    heading(marked('Reloading by crew', ruling('Dragon #60')), 'rounds between shots, by the men at the gun'),
    rows.size > 0 && table(['Men', ...men.map(String)], [...rows.values()]),
    ...crewed.map((spec) => most(spec) > MOST_COLUMNS && line('Reload', spec.pattern.name, crewSteps(spec)?.text)),
    ...specs.map(dailyLimit),
    sentences(
      'Short-handed',
      `Below the least crew the time is ${times(shortHanded)}, and under ${chance(fewestHands)} of it the gun cannot be loaded.`,
      `A powder train adds ${rounds(train)} and keeps the crew clear of a burst.`,
    ),
  ]);
}
