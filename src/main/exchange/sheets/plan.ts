import type { NameToSettle, RowProblem, SheetChoices } from '../../../shared/contract/files';
import { Refusal } from '../../../shared/result';
import { COLUMNS_OF, type Column, type IfThere, type RangeUnit } from '../../../shared/sheets';
import type { Campaign } from '../../campaign/campaign';
import type { Steps } from '../../long-work';
import { layOut, type Layout } from './columns';
import { planGuns, type PlannedGun } from './gun-plan';
import { readLots } from './gun-rows';
import { lookupIn, type Lookup } from './lookup';
import { likelyRangeUnit, planPatterns, type PlannedPattern } from './pattern-rows';
import type { Sheet } from './source';

/** What importing a sheet would do to a campaign as it now stands. It has guns or patterns, and never both. */
export interface Plan {
  layout: Layout;
  lookup: Lookup;
  guns: PlannedGun[];
  patterns: PlannedPattern[];
  problems: RowProblem[];
  names: NameToSettle[];
  ifThere: IfThere;
  /** The column without which no row can be read, if it is missing. */
  needs?: Column;
  /** Set where a range has no unit. */
  rangeUnit?: RangeUnit;
}

const NO_GUNS =
  'There are no guns to be found in that. Put a row of headings above them, such as “name”, “pattern” and “count”.';

const NEEDED = { guns: 'pattern', patterns: 'name' } as const;
const canBeRead = ({ kind, columns }: Layout): boolean => columns.includes(NEEDED[kind]);

function layoutOf({ tables }: Sheet, lookup: Lookup, choices: SheetChoices): Layout {
  const namesPattern = (cell: string): boolean => lookup.find(cell).fits.length > 0;
  const chosen = tables.filter(({ tab }) => tab === choices.tab);
  const layouts = (chosen.length > 0 ? chosen : tables).map((table) => layOut(table, namesPattern, choices.kind));
  // A workbook may begin with a cover, or with the party's other gear.
  const hasGuns = ({ columns, rows }: Layout): boolean =>
    rows.some(({ cells }) =>
      cells.some((cell, at) => ['name', 'pattern'].includes(columns[at] ?? '') && namesPattern(cell)),
    );
  const readable = layouts.filter(canBeRead);
  const layout =
    readable.find(hasGuns) ?? readable[0] ?? layouts.find(({ columns }) => chosen.length > 0 || columns.some(Boolean));
  if (!layout) throw new Refusal('bad-file', NO_GUNS);
  const fitting = new Set<string | null>(COLUMNS_OF[layout.kind]);
  const columns = choices.columns?.map((column) => (fitting.has(column) ? column : null));
  return columns?.length === layout.columns.length ? { ...layout, columns } : layout;
}

export function* planOf(campaign: Campaign, sheet: Sheet, choices: SheetChoices): Steps<Plan> {
  yield;
  const lookup = lookupIn(campaign, choices.patterns ?? {});
  const layout = layoutOf(sheet, lookup, choices);
  const { ifThere = 'skip', rangeUnit = likelyRangeUnit(layout) } = choices;
  const plan: Plan = { layout, lookup, guns: [], patterns: [], problems: [], names: [], ifThere };
  if (!canBeRead(layout)) return { ...plan, needs: NEEDED[layout.kind] };
  if (layout.kind === 'patterns') {
    const { bareRanges, ...patterns } = yield* planPatterns(campaign, layout, lookup, {
      rangeUnit,
      ifThere: choices.ifThere,
    });
    return { ...plan, ...patterns, rangeUnit: bareRanges ? rangeUnit : undefined };
  }
  const { lots, ...rest } = yield* readLots(layout, lookup);
  return { ...plan, ...rest, guns: yield* planGuns(campaign, lots, ifThere) };
}
