import Papa from 'papaparse';
import type { Gun } from '../../shared/model/gun';
import type { Reader } from '../../shared/terms';
import { gunFor } from '../rules/secrets';
import { COLUMNS, guarded, type CsvColumn } from './csv-cells';

type Named = Iterable<{ id: string; name: string }>;

/** Without it, Excel reads UTF-8 as its own Windows encoding. */
const BYTE_ORDER_MARK = '\ufeff';

const namesById = (rows: Named): Map<string | null, string> => new Map([...rows].map(({ id, name }) => [id, name]));

/** One row a gun, in the columns that are imported. */
export function writeArmory(
  campaign: { guns: readonly Gun[]; patterns: Named; people: Named },
  audience: Reader,
): string {
  const [patterns, people] = [namesById(campaign.patterns), namesById(campaign.people)];
  const rows = campaign.guns.map((whole) => {
    const gun = gunFor(audience, whole);
    const cells: Record<CsvColumn, string | number | undefined> = {
      name: gun.name,
      pattern: patterns.get(gun.patternId),
      count: 1,
      holder: people.get(gun.holderId),
      'shots fired': gun.shots,
      'shots since service': gun.shotsSinceService,
      notes: gun.notes,
      'secret notes': gun.secretNotes,
    };
    return COLUMNS.map((column) => guarded(String(cells[column] ?? '').trim()));
  });
  // A spreadsheet set to split at semicolons or tabs must not find a formula after one.
  const quotes = (cell: string): boolean => /[;\t]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse([[...COLUMNS], ...rows], { quotes })}\r\n`;
}
