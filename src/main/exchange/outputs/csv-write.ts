import Papa from 'papaparse';
import type { CampaignCopy, GunCopy } from '../../campaign/players/copy';
import { COLUMNS, guarded, type CsvColumn } from '../csv-cells';

/** Without it, Excel reads UTF-8 as its own Windows encoding. */
const BYTE_ORDER_MARK = '\ufeff';

function cellsOf(copy: GunCopy): Partial<Record<CsvColumn, string | number>> {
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
  };
}

/** One row a gun, in the columns that are imported. */
export function writeArmory(copy: CampaignCopy): string {
  const rows = copy.gunIds('all').map((id) => {
    const cells = cellsOf(copy.gun(id));
    return COLUMNS.map((column) => guarded(String(cells[column] ?? '').trim()));
  });
  // A spreadsheet set to split at semicolons or tabs must not find a formula after one.
  const quotes = (cell: string): boolean => /[;\t]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse([[...COLUMNS], ...rows], { quotes })}\r\n`;
}
