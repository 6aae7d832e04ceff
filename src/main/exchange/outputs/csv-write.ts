import Papa from 'papaparse';
import { STATUS } from '../../../shared/labels';
import type { Gun } from '../../../shared/model/gun';
import { GUN_COLUMNS, type GunColumn } from '../../../shared/sheets';
import type { Audience } from '../../../shared/terms';
import type { CampaignCopy, GunCopy } from '../../campaign/players/copy';
import { guarded } from '../csv-cells';

/** Without it, Excel reads UTF-8 as its own Windows encoding. */
const BYTE_ORDER_MARK = '\ufeff';

function statusOf({ status, wrecked }: Gun): string {
  const fate = STATUS[status].toLowerCase();
  if (!wrecked) return fate;
  return status === 'held' ? 'wrecked' : `wrecked and ${fate}`;
}

function cellsOf(copy: GunCopy, audience: Audience): Partial<Record<GunColumn, string | number>> {
  if (copy.stage !== 'known') return { name: copy.name, count: 1, notes: copy.description };
  const { gun, pattern } = copy.spec;
  return {
    name: gun.name,
    pattern: pattern.name,
    count: 1,
    holder: copy.holder,
    'shots fired': gun.shots,
    'shots since service': gun.shotsSinceService,
    notes: gun.notes,
    'secret notes': gun.secretNotes,
    place: gun.place,
    status: statusOf(gun),
    alias: gun.alias,
    ...(gun.enchantment !== 0 && {
      enchantment: gun.enchantment,
      'enchantment found': gun.enchantmentFound ? 'yes' : 'no',
    }),
    'shots left': gun.carried ?? '',
    ...(audience === 'dm' && { stage: gun.stage }),
  };
}

/** One row a gun, in the columns that are imported. */
export function writeArmory(copy: CampaignCopy, delimiter = ','): string {
  const rows = copy.gunIds('all').map((id) => {
    const cells = cellsOf(copy.gun(id), copy.audience);
    return GUN_COLUMNS.map((column) => {
      const cell = cells[column] ?? '';
      return typeof cell === 'number' ? String(cell) : guarded(cell.trim());
    });
  });
  // A spreadsheet set to split at another mark must not find a formula after one.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse([[...GUN_COLUMNS], ...rows], { quotes, delimiter })}\r\n`;
}
