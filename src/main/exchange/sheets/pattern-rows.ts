import { isDeepStrictEqual } from 'node:util';
import type { RowProblem } from '../../../shared/contract/files';
import { diceOf } from '../../../shared/dice';
import { FIGURE } from '../../../shared/figure-labels';
import { fold } from '../../../shared/format';
import { LIMITS, TOO_MANY } from '../../../shared/limits';
import { given } from '../../../shared/lists';
import { patternSchema, type FigureKey, type Figures, type Pattern } from '../../../shared/model/pattern';
import { readsTwoWays } from '../../../shared/read-number';
import { parseOrRefuse, Refusal } from '../../../shared/result';
import type { IfThere, PatternColumn, RangeUnit } from '../../../shared/sheets';
import { nearest, YARDS_PER_INCH } from '../../../shared/units';
import { weaponKind } from '../../../shared/weapon-kinds';
import type { Campaign } from '../../campaign/campaign';
import type { Steps } from '../../long-work';
import { bookPatternOf, namesOf } from '../../rules/patterns/catalog';
import { requireSense } from '../../rules/patterns/sense';
import { COINS, DISTANCES, isUnit, quoted, readDamage, readMeasure, splitUnit, WEIGHTS, type Measure } from './cells';
import type { Layout } from './columns';
import { unitIn } from './headings';
import { eachLine, type Line } from './line';
import type { Lookup } from './lookup';

/** One sound row of a weapon table, and what will become of it. */
export interface PlannedPattern {
  row: number;
  /** What the DM's choice of `base` is kept under. */
  key: string;
  pattern: Pattern;
  /** It gives whatever the row does not. */
  base: Pattern;
  twin?: Pattern;
  differs: boolean;
  action: IfThere;
}

type Stated = Partial<Pick<Pattern, 'note' | 'currency' | 'rangeUnit'>> & { figures: Partial<Figures> };

const BANDS = ['leastRange', 'shortRange', 'mediumRange', 'longRange'] as const;
/** Of one, two or three ranges in a cell. The first of 5e's two is as far as the gun shoots with no penalty. */
const BANDS_WRITTEN = [['longRange'], ['shortRange', 'longRange'], ['shortRange', 'mediumRange', 'longRange']] as const;

const yardsOf = (range: number, unit: Pattern['rangeUnit']): number =>
  range * (unit === 'in' ? YARDS_PER_INCH.outdoors : 1);

/** 5e has no column for range, and writes `Ammunition (range 40/120)`, in feet. */
function rangesInProperties(text: string): Measure<Pattern['rangeUnit']>[] {
  const [, ...feet] = /\(range (\d[\d,]*)\/(\d[\d,]*)(?: ft\.?)?[;)]/i.exec(text) ?? [];
  return feet.flatMap((digits) => readMeasure(digits, DISTANCES, 'ft') ?? []);
}

/** A long range of no more than this would be a stone's throw in yards. */
const MOST_INCHES = 50;

/** Three bands of small numbers are the 1st edition's inches. */
export function likelyRangeUnit({ columns, rows }: Layout): RangeUnit {
  const [long, medium] = [columns.indexOf('range'), columns.indexOf('medium range')];
  const bare = rows.map(({ cells }) => cells[long] ?? '').filter((cell) => /^\d[\d\s/-]*$/.test(cell));
  const inInches = (cell: string): boolean => {
    const bands = cell.split(/[/-]/);
    return (medium >= 0 || bands.length === 3) && Number(bands.at(-1)) <= MOST_INCHES;
  };
  return bare.length > 0 && bare.every(inInches) ? 'in' : 'yd';
}

function statedIn(line: Line, bareRange: () => RangeUnit): Stated {
  const measures = <Base extends string>(
    column: PatternColumn,
    units: Parameters<typeof readMeasure<Base>>[1],
    bare: () => string,
    wanted: string,
  ): Measure<Base>[] => {
    const reader = (text: string): Measure<Base>[] | undefined => {
      const parts = column === 'range' ? text.split(/-.*-/.test(text) ? '-' : '/') : [text];
      const headed = unitIn(line.heading(column));
      const unit = splitUnit(parts.at(-1) ?? '')[1] || (isUnit(units, headed) ? headed : bare());
      const all = parts.flatMap((part) => readMeasure(part, units, unit) ?? []);
      return all.length === parts.length && all.length <= BANDS_WRITTEN.length ? all : undefined;
    };
    const all = line.read(column, reader, wanted) ?? [];
    const { digits } = all.find((one) => readsTwoWays(one.digits) && !one.digits.endsWith('0')) ?? {};
    if (digits)
      line.faults.push(
        `${quoted(digits)} may be thousands or a fraction. Write ${digits.replace('.', '')} or ${digits}0.`,
      );
    return all;
  };
  const [cost] = measures('cost', COINS, () => 'gp', 'a price, such as 75 gp');
  const [weight] = measures('weight', WEIGHTS, () => 'lb', 'a weight, such as 10 lb');
  const [damageSM, damageL = damageSM] = line.read('damage', readDamage, 'dice, such as 2d6') ?? [];
  const [large] = line.read('damage L', readDamage, 'dice, such as 2d6') ?? [];

  const distances = (column: PatternColumn): Measure<Pattern['rangeUnit']>[] =>
    measures(column, DISTANCES, bareRange, 'a distance, such as 60 yd or 40/120 ft');
  const ranged = distances('range');
  const written = ranged.length > 0 ? ranged : rangesInProperties(line.cell('notes'));
  const ranges = [
    ...written.map((range, at) => [BANDS_WRITTEN[written.length - 1]?.[at] ?? 'longRange', range] as const),
    ...distances('short range').map((range) => ['shortRange', range] as const),
    ...distances('medium range').map((range) => ['mediumRange', range] as const),
  ];
  const rangeUnit = ranges[0]?.[1].base;
  if (ranges.some(([, { base }]) => base !== rangeUnit))
    line.faults.push('Its ranges mix game inches with other units.');
  return {
    ...given({ note: line.text('notes', LIMITS.noteLength), currency: cost?.base, rangeUnit }),
    figures: given({
      cost: cost && nearest(cost.value, 1000),
      weightLb: weight && nearest(weight.value, 1000),
      ...{ damageSM, damageL: large ?? damageL },
      ...Object.fromEntries(ranges.map(([band, { value }]) => [band, nearest(value, 10)])),
    }),
  };
}

/** The bands that the row does not give keep their proportion to the long range, and their order. */
function filledOut(base: Pattern, { figures, ...stated }: Stated): Pattern {
  const from = base.figures;
  const inOwnUnit = yardsOf(1, base.rangeUnit) / yardsOf(1, stated.rangeUnit ?? base.rangeUnit);
  const scale = figures.longRange !== undefined && from.longRange > 0 ? figures.longRange / from.longRange : inOwnUnit;
  const scaled = (range: number): number => (scale === 1 ? range : nearest(range * scale, range * scale < 10 ? 2 : 1));
  const all = { ...from, ...Object.fromEntries(BANDS.map((band) => [band, scaled(from[band])])), ...figures };
  if (figures.mediumRange === undefined && all.mediumRange <= all.shortRange && all.shortRange > 0) {
    all.mediumRange = nearest((all.shortRange + all.longRange) / 2, 10);
  }
  if (figures.shortRange === undefined) all.shortRange = Math.min(all.shortRange, all.mediumRange);
  return { ...base, ...stated, figures: all };
}

/** One of the book's patterns takes figures alone, so they are put in its own unit. */
function updated(twin: Pattern, stated: Stated): Pattern {
  const pattern = filledOut(twin, stated);
  if (!bookPatternOf(twin.id)) return pattern;
  const scale = yardsOf(1, pattern.rangeUnit) / yardsOf(1, twin.rangeUnit);
  const ranges = BANDS.map((band) => [band, nearest(pattern.figures[band] * scale, 100)] as const);
  return { ...twin, currency: pattern.currency, figures: { ...pattern.figures, ...Object.fromEntries(ranges) } };
}

function meanOf(dice: string): number {
  const { count, sides, bonus } = diceOf(dice);
  return (count * (sides + 1)) / 2 + bonus;
}

/** The gun that is most like the row in damage, range and weight. Only a heavy or far-reaching one is artillery. */
function likest(patterns: Pattern[], { figures, rangeUnit = 'yd' }: Stated): Pattern | undefined {
  const apart = (a: number | undefined, b: number): number =>
    a === undefined ? 0 : Math.abs(Math.log(Math.max(a, 0.1) / Math.max(b, 0.1)));
  const yards = figures.longRange && yardsOf(figures.longRange, rangeUnit);
  const crewed = figures.weightLb === undefined ? (yards ?? 0) > 400 : figures.weightLb > 40;
  const distance = (pattern: Pattern): number =>
    apart(figures.damageSM === undefined ? undefined : meanOf(figures.damageSM), meanOf(pattern.figures.damageSM)) +
    apart(yards, yardsOf(pattern.figures.longRange, pattern.rangeUnit)) +
    apart(figures.weightLb, pattern.figures.weightLb) +
    // A penalty that the row does not show would come along unseen.
    Math.abs(pattern.figures.toHit) * 5 +
    (weaponKind(pattern).crewed === crewed ? 0 : 10);
  return patterns.toSorted((a, b) => distance(a) - distance(b))[0];
}

function faultIn(pattern: Pattern): string[] {
  try {
    requireSense(parseOrRefuse(patternSchema, pattern));
    return [];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [`${FIGURE[error.field?.split('.').at(-1) as FigureKey] ?? 'Name'}: ${error.message}`];
  }
}

export interface PatternPlan {
  patterns: PlannedPattern[];
  problems: RowProblem[];
  ifThere: IfThere;
  /** Some range had no unit. */
  bareRanges: boolean;
}

/** A weapon table as the DM's own patterns. One that is named as one of the book's comes in beside it, marked `(own)`. */
export function* planPatterns(
  campaign: Campaign,
  layout: Layout,
  lookup: Lookup,
  { rangeUnit, ifThere: chosen }: { rangeUnit: RangeUnit; ifThere?: IfThere },
): Steps<PatternPlan> {
  if (layout.rows.length > LIMITS.sheetPatterns) throw new Refusal('limit', TOO_MANY.sheetPatterns);
  const all = campaign.patterns.all();
  const plain = all.filter(
    (one) =>
      bookPatternOf(one.id) &&
      one.era !== 'boot-hill' &&
      one.figures.barrels === 1 &&
      weaponKind(one).firearm &&
      !weaponKind(one).trap,
  );
  const there = new Map(all.flatMap((pattern) => namesOf(pattern).map((name) => [name, pattern] as const)));
  const own = (name: string, copy = 1): string => `${name} (own${copy > 1 ? ` ${copy}` : ''})`;
  const twinOf = (name: string): Pattern | undefined => there.get(fold(own(name))) ?? there.get(fold(name));
  const namesBook = ({ cells }: Layout['rows'][0]): unknown =>
    bookPatternOf(twinOf(cells[layout.columns.indexOf('name')] ?? '')?.id ?? '');
  const ifThere = chosen ?? (layout.rows.some(namesBook) ? 'add' : 'skip');

  const rowOf = new Map<string, number>();
  const patterns: PlannedPattern[] = [];
  let bareRanges = false;
  const problems = yield* eachLine(layout, (line) => {
    const written = line.text('name', LIMITS.nameLength) ?? '';
    const stated = statedIn(line, () => ((bareRanges = true), rangeUnit));
    const key = fold(written);
    const { name: bare, pattern: found, fits } = lookup.find(written);
    if (!written) line.faults.push('The name is missing.');
    else if (rowOf.has(key)) line.faults.push(`Row ${rowOf.get(key)} has the same name.`);
    else if (line.faults.length === 0 && Object.keys(stated.figures).length === 0)
      line.faults.push('It has no cost, weight, damage or range.');
    if (line.faults.length > 0) return;

    const twin = twinOf(written);
    const differs = !!twin && !isDeepStrictEqual(updated(twin, stated), twin);
    const action = !twin ? 'add' : differs ? ifThere : 'skip';
    const base = (action === 'add' ? found : twin) ?? likest(fits.length > 0 ? fits : plain, stated);
    if (!base) throw new Error('A campaign has the book’s patterns');
    let name = written;
    for (let copy = 1; action === 'add' && (there.has(fold(name)) || rowOf.has(fold(name))); copy++)
      name = own(written, copy);
    const pattern =
      action === 'add' ? filledOut({ ...base, name, note: '', retired: false }, stated) : updated(base, stated);
    if (action === 'update' && bookPatternOf(base.id) && pattern.currency !== base.currency) {
      line.faults.push(`The book’s ${base.name} is priced in ${base.currency === 'gp' ? 'gold' : 'dollars'}.`);
    }
    line.faults.push(...faultIn(pattern));
    if (line.faults.length > 0) return;
    rowOf.set(key, line.row).set(fold(name), line.row);
    patterns.push({ row: line.row, key: fold(bare), pattern, base, twin, differs, action });
  });
  return { patterns, problems, ifThere, bareRanges };
}
