import type { NameToSettle, RowProblem } from '../../../shared/contract/files';
import { fold, number } from '../../../shared/format';
import { given } from '../../../shared/lists';
import { LIMITS } from '../../../shared/limits';
import { gunSchema, type Gun } from '../../../shared/model/gun';
import type { Pattern } from '../../../shared/model/pattern';
import { Refusal } from '../../../shared/result';
import { MOST_ENCHANTMENT } from '../../../shared/terms';
import type { Steps } from '../../long-work';
import { isDash, readCount, readEnchantment, readStage, readStatus, readWhole, readYes } from './cells';
import type { Layout } from './columns';
import { eachLine, type Line } from './line';
import type { Lookup, Meaning } from './lookup';

type Carried =
  | 'notes'
  | 'secretNotes'
  | 'place'
  | 'alias'
  | 'status'
  | 'wrecked'
  | 'stage'
  | 'enchantment'
  | 'enchantmentFound'
  | 'carried';

/** One sound row: `count` guns alike. What its cells leave empty is left out. */
export interface Lot {
  row: number;
  name?: string;
  pattern: Pattern;
  /** The pattern, as the sheet has it. */
  written: string;
  count: number;
  holder?: string;
  shots?: number;
  shotsSinceService?: number;
  facts: Partial<Pick<Gun, Carried>>;
}

const MOST_SHOTS = 1e15;

function readLot(line: Line, meaning: Meaning): Omit<Lot, 'pattern' | 'written'> {
  const whole = (column: 'count' | 'shots fired' | 'shots since service', least: number): number | undefined => {
    const within = (value = NaN): number | undefined => (value >= least && value <= MOST_SHOTS ? value : undefined);
    return line.read(
      column,
      (text) => within((column === 'count' ? readCount : readWhole)(text)),
      `a whole number, ${least} or more`,
    );
  };
  const listed = whole('count', 1) ?? 1;
  const count = meaning.count ?? listed;
  if (meaning.pattern && listed > 1 && listed !== count)
    line.faults.push('Its pattern and its count give two different numbers.');
  const plus = meaning.enchantment || undefined;
  const holder = line.text('holder', LIMITS.nameLength) ?? '';
  const [shots, shotsSinceService] = [whole('shots fired', 0), whole('shots since service', 0)];
  if ((shotsSinceService ?? 0) > (shots ?? Infinity)) {
    line.faults.push(
      `It has more shots since service (${number(shotsSinceService ?? 0)}) than shots fired (${number(shots ?? 0)}).`,
    );
  }
  const bonus = `a whole number from −${MOST_ENCHANTMENT} to +${MOST_ENCHANTMENT}`;
  const enchantment = line.read('enchantment', readEnchantment, bonus) ?? plus;
  if (plus !== undefined && plus !== enchantment)
    line.faults.push('Its pattern and its enchantment give two different bonuses.');
  return {
    ...{ row: line.row, count, shots, shotsSinceService },
    name: line.text('name', LIMITS.nameLength),
    holder: isDash(holder) || /^(nobody|no one)$/i.test(holder) ? undefined : holder,
    facts: given({
      notes: line.text('notes', LIMITS.noteLength),
      secretNotes: line.text('secret notes', LIMITS.noteLength),
      place: line.text('place', LIMITS.nameLength),
      alias: line.text('alias', LIMITS.nameLength),
      ...line.read('status', readStatus, 'held, on order, sold, lost or wrecked'),
      stage: line.read('stage', (text) => readStage(text, line.heading('stage')), 'unknown, seen, tried or known'),
      enchantment,
      enchantmentFound: line.read('enchantment found', readYes, 'yes or no'),
      carried: line.read(
        'shots left',
        (text) => gunSchema.shape.carried.safeParse(readWhole(text)).data,
        'a whole number, 0 or more',
      ),
    }),
  };
}

/** A row whose pattern is still to be settled makes no lot, and is no problem. */
export function* readLots(
  layout: Layout,
  lookup: Lookup,
): Steps<{ lots: Lot[]; problems: RowProblem[]; names: NameToSettle[] }> {
  const lots: Lot[] = [];
  const names = new Map<string, NameToSettle>();
  let guns = 0;
  const problems = yield* eachLine(layout, (line) => {
    const written = line.text('pattern', LIMITS.nameLength);
    if (!written) line.faults.push('The pattern is missing.');
    if (!written || line.faults.length > 0) return;
    const meaning = lookup.find(written);
    const { name, pattern, asks } = meaning;
    const lot = readLot(line, meaning);
    if (asks) {
      const key = fold(name);
      const asked = names.get(key) ?? { key, name, firstRow: line.row, rows: 0, patternId: pattern?.id ?? null };
      names.set(key, { ...asked, rows: asked.rows + 1 });
    }
    if (!pattern || line.faults.length > 0) return;
    lots.push({ ...lot, pattern, written: name });
    guns += lot.count;
    if (guns > LIMITS.guns) {
      throw new Refusal(
        'limit',
        `A campaign can have at most ${number(LIMITS.guns)} guns, and the sheet passes that at row ${line.row}.`,
      );
    }
  });
  return { lots, problems, names: [...names.values()] };
}
