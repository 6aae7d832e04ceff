import type { ImportPreview, PreviewRow } from '../../../shared/contract/files';
import { fold, fraction, loosely, number, signed, weight } from '../../../shared/format';
import { STATUS } from '../../../shared/labels';
import { groupBy, sumOf } from '../../../shared/lists';
import type { Pattern } from '../../../shared/model/pattern';
import type { IfThere } from '../../../shared/sheets';
import { samplesOf } from './columns';
import type { PlannedGun } from './gun-plan';
import type { Lot } from './gun-rows';
import type { PlannedPattern } from './pattern-rows';
import type { Plan } from './plan';
import type { Sheet } from './source';

const SHOWN = { rows: 200, problems: 500, names: 60, spellings: 6, chars: 60 };

const cut = (text: string): string => (text.length > SHOWN.chars ? `${text.slice(0, SHOWN.chars)}…` : text);

/** As a spreadsheet letters it. */
const letterOf = (at: number): string =>
  (at >= 26 ? letterOf(Math.floor(at / 26) - 1) : '') + String.fromCharCode(65 + (at % 26));

function asideOf({ written, pattern, facts, shots }: Lot): string[] {
  const { status = 'held', wrecked, enchantment, alias, stage = 'known' } = facts;
  return [
    loosely(written) !== loosely(pattern.name) && `for “${written}”`,
    enchantment && signed(enchantment),
    wrecked && 'wrecked',
    (status === 'sold' || status === 'lost') && STATUS[status].toLowerCase(),
    alias && `alias ${alias}`,
    stage !== 'known' && `${stage === 'unknown' ? 'unknown to' : `${stage} by`} the players`,
    shots && `${number(shots)} fired`,
  ].flatMap((word) => word || []);
}

function gunRow([{ lot, action }, ...more]: [PlannedGun, ...PlannedGun[]]): PreviewRow {
  return {
    ...{ row: lot.row, action, name: lot.name ?? lot.pattern.name, aside: asideOf(lot).join(', ') },
    cells: [lot.pattern.name, number(more.length + 1), [lot.holder, lot.facts.place].filter(Boolean).join(', ')],
  };
}

function figuresOf({ figures, currency, rangeUnit }: Pattern): string[] {
  const { cost, damageSM, damageL, shortRange, mediumRange, longRange, weightLb } = figures;
  return [
    currency === 'gp' ? `${number(cost)} gp` : `$${number(cost)}`,
    weight(weightLb),
    damageSM === damageL ? damageSM : `${damageSM}/${damageL}`,
    [shortRange, mediumRange, longRange].filter(Boolean).map(fraction).join('/') + (rangeUnit === 'in' ? '″' : ' yd'),
  ];
}

function patternRow({ row, key, pattern, base, action }: PlannedPattern): PreviewRow {
  const filledFrom = action === 'add' ? { key, patternId: base.id } : undefined;
  return { row, action, name: pattern.name, aside: '', cells: figuresOf(pattern), filledFrom };
}

/** The words whose letters depend on the encoding. */
function spellingsIn({ layout }: Plan): string[] {
  const found = new Set<string>();
  for (const cell of [layout.headings, ...layout.rows.map(({ cells }) => cells)].flat()) {
    const at = cell.search(/[^\0-~]/);
    if (at >= 0) found.add(cut(at < SHOWN.chars / 2 ? cell : `…${cell.slice(at - SHOWN.chars / 4)}`));
    if (found.size === SHOWN.spellings) break;
  }
  return [...found];
}

export type SheetPreview = Omit<ImportPreview, 'path' | 'file' | 'campaign' | 'isNew'>;

export function previewOf(sheet: Sheet, plan: Plan): SheetPreview {
  const { layout, lookup, guns, patterns, problems, names } = plan;
  const all = [...guns, ...patterns];
  const tally = (action: IfThere): number => all.filter((one) => one.action === action).length;
  const lots = [...groupBy(guns, ({ lot, action }) => `${lot.row} ${action}`).values()];
  const open = names.filter(({ patternId }) => patternId === null);
  // Past the first screenful, each name that is settled makes room for another.
  const shown = new Set([...open, ...names].slice(0, SHOWN.names));
  return {
    kind: layout.kind,
    tab: layout.tab,
    tabs: sheet.tables.filter((table) => table.rows.length > 0).map(({ tab }) => tab),
    encoding: sheet.encoding ? { name: sheet.encoding, spellings: spellingsIn(plan) } : null,
    columns: samplesOf(layout).map(([sample = ''], at) => ({
      heading: cut(layout.headings[at] || `Column ${letterOf(at)}`),
      sample: cut(sample),
      column: layout.columns[at] ?? null,
      unused: !sample && !layout.columns[at],
      guessed: !!layout.columns[at] && fold(layout.headings[at] ?? '') !== fold(layout.columns[at] ?? ''),
    })),
    needs: plan.needs ?? null,
    rangeUnit: plan.rangeUnit ?? null,
    names: names
      .filter((one) => shown.has(one))
      .map((one) => ({ ...one, nearestIds: lookup.nearest(one.name).map(({ id }) => id) })),
    openRows: sumOf(open, (one) => one.rows),
    patterns: lookup.offered.map(({ id, name, family }) => ({ id, name, family })),
    there: all.filter(({ twin }) => twin).length,
    differing: all.filter(({ differs }) => differs).length,
    ifThere: plan.ifThere,
    added: tally('add'),
    updated: tally('update'),
    onOrder: guns.filter(({ lot, action }) => action === 'add' && lot.facts.status === 'ordered').length,
    rows: [...lots.slice(0, SHOWN.rows).map(gunRow), ...patterns.slice(0, SHOWN.rows).map(patternRow)],
    moreRows: Math.max(0, lots.length + patterns.length - SHOWN.rows),
    badRows: new Set(problems.map(({ row }) => row)).size,
    problems: problems.slice(0, SHOWN.problems),
    moreProblems: Math.max(0, problems.length - SHOWN.problems),
  };
}
