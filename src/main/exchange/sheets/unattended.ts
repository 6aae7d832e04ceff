import { count, fold, list, number } from '../../../shared/format';
import type { CampaignData } from '../../../shared/model/campaign';
import { Refusal } from '../../../shared/result';
import { ENCODINGS, RANGE_UNITS, type Encoding } from '../../../shared/sheets';
import { freshCampaign } from '../../campaign/fresh';
import { campaignOf } from '../../campaign/state';
import { atOnce } from '../../long-work';
import { hash } from '../../store/pages';
import { badFile } from '../disk';
import { quoted } from './cells';
import { campaignOfPlan } from './import';
import { lookupIn } from './lookup';
import { planOf, type Plan } from './plan';
import { previewOf, type SheetPreview } from './preview';
import { readSheet } from './source';

/** The command line's answers to what the preview would ask. */
export interface SheetSwitches {
  encoding?: Encoding;
  sheet?: string;
  /** A name in the sheet, and the pattern that it stands for. */
  patterns?: [string, string][];
  /** Any other name in doubt is taken for its nearest pattern, or left out if it has none. */
  nearest?: boolean;
}

const PROBLEMS_NAMED = 20;

/** Whatever was assumed or left out. */
function remarksOn(preview: SheetPreview, plan: Plan, switches: SheetSwitches): string[] {
  const { encoding, tabs, tab, columns, rangeUnit, onOrder } = preview;
  const guessed = columns.filter((one) => one.guessed).map(({ heading, column }) => `${quoted(heading)} as ${column}`);
  const leftOut = columns.filter(({ column, unused }) => !column && !unused).map(({ heading }) => quoted(heading));
  return [
    encoding &&
      !switches.encoding &&
      `The file is not Unicode, and was read as ${encoding.name} (${ENCODINGS[encoding.name]}): ${encoding.spellings.map(quoted).join(', ')}. If that is wrong, name another with --encoding.`,
    tabs.length > 1 && !switches.sheet && `Read the sheet ${quoted(tab)}. Name another with --sheet.`,
    guessed.length > 0 && `Read ${list(guessed)}.`,
    ...plan.names.map(({ name, patternId }) =>
      !patternId
        ? switches.nearest && `Left out ${quoted(name)}, which is like no gun.`
        : `Took ${quoted(name)} for ${quoted(plan.lookup.find(name).pattern?.name ?? '')}.`,
    ),
    leftOut.length > 0 && `Left out ${list(leftOut)}.`,
    rangeUnit && `Ranges with no unit were read as ${RANGE_UNITS[rangeUnit].toLowerCase()}.`,
    onOrder > 0 && `${count(onOrder, 'gun')} on order came in as held.`,
    ...plan.patterns.map(
      ({ pattern, base, action }) =>
        action === 'add' && `${quoted(pattern.name)} was filled out from ${quoted(base.name)}.`,
    ),
  ].flatMap((remark) => remark || []);
}

function problemsIn({ problems, names, lookup }: Plan, switches: SheetSwitches): string[] {
  const unsettled = names.flatMap(({ name, firstRow: row, patternId }) => {
    if (patternId || switches.nearest) return [];
    const nearest = lookup.nearest(name).map((pattern) => pattern.name);
    const example = `--pattern "${name}=${nearest[0] ?? 'Caliver'}"`;
    return {
      row,
      message: `Which pattern is ${quoted(name)}?${nearest.length > 0 ? ` Nearest: ${nearest.join(', ')}.` : ''} Say so with ${example}${nearest.length > 0 ? ', or add --nearest' : ', or add --nearest to leave it out'}.`,
    };
  });
  return [...problems, ...unsettled].sort((a, b) => a.row - b.row).map(({ row, message }) => `Row ${row}: ${message}`);
}

/** A gun is drawn alike, and finds its exported files again, wherever its row has moved to. */
function withLastingLooks(data: CampaignData): CampaignData {
  const guns = data.guns.map((gun) => ({ ...gun, seed: hash(`${data.header.name}\n${gun.name}`) >>> 0 }));
  return { ...data, guns };
}

/** A sheet as a campaign by the book. With nobody to show a preview to, one bad row refuses it. */
export async function campaignInSheet(
  bytes: Buffer,
  path: string,
  switches: SheetSwitches,
  tell: (remark: string) => void,
): Promise<CampaignData> {
  const book = campaignOf(freshCampaign('Book'));
  const sheet = await readSheet(bytes, path, switches.encoding);
  const tab = sheet.tables.find((table) => fold(table.tab) === fold(switches.sheet ?? ''))?.tab;
  if (switches.sheet && tab === undefined) throw badFile(path, `has no sheet called ${quoted(switches.sheet)}.`);
  const lookup = lookupIn(book, {});
  const patterns = (switches.patterns ?? []).map(([name, meant]) => {
    const { pattern } = lookup.find(meant);
    if (!pattern) throw new Refusal('bad-input', `--pattern must name one pattern, and ${quoted(meant)} does not.`);
    return [fold(name), pattern.id] as const;
  });

  const planWith = (pairs: (readonly [string, string | null])[]): Plan =>
    atOnce(planOf(book, sheet, { tab, patterns: Object.fromEntries(pairs) }));
  const asked = planWith(patterns);
  const nearest = (switches.nearest ? asked.names : []).map(
    ({ key, name, patternId }) => [key, patternId ?? lookup.nearest(name)[0]?.id ?? null] as const,
  );
  const plan = nearest.length > 0 ? planWith([...patterns, ...nearest]) : asked;
  if (plan.needs) throw badFile(path, `has no column that can be read as “${plan.needs}”. Give one that heading.`);
  remarksOn(previewOf(sheet, plan), plan, switches).forEach((remark) => tell(remark));
  const problems = problemsIn(plan, switches);
  if (problems.length === 0) return withLastingLooks(atOnce(campaignOfPlan(path, plan)).data);
  const more = problems.length > PROBLEMS_NAMED ? [`and ${number(problems.length - PROBLEMS_NAMED)} more.`] : [];
  throw badFile(
    path,
    [`has ${count(problems.length, 'problem')}:`, ...problems.slice(0, PROBLEMS_NAMED), ...more].join('\n  '),
  );
}
