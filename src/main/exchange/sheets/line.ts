import type { RowProblem } from '../../../shared/contract/files';
import { number } from '../../../shared/format';
import type { Column } from '../../../shared/sheets';
import { each, type Steps } from '../../long-work';
import { isDash, quoted } from './cells';
import type { Layout } from './columns';
import type { Row } from './table';

/** A row as it is read. One with a fault is not imported. */
export class Line {
  readonly faults: string[] = [];

  constructor(
    private readonly layout: Layout,
    private readonly source: Row,
  ) {}

  get row(): number {
    return this.source.row;
  }

  cell(column: Column): string {
    return this.source.cells[this.layout.columns.indexOf(column)] ?? '';
  }

  /** As the DM's sheet has it. */
  heading(column: Column): string {
    return this.layout.headings[this.layout.columns.indexOf(column)] || column;
  }

  /** Undefined if it is empty. */
  text(column: Column, most: number): string | undefined {
    const text = this.cell(column);
    if (text.length > most)
      this.faults.push(`${quoted(this.heading(column))} can have at most ${number(most)} characters.`);
    return text || undefined;
  }

  /** Undefined if it is empty, or is not what is `wanted`. */
  read<Value>(column: Column, reader: (text: string) => Value | undefined, wanted: string): Value | undefined {
    const text = this.cell(column);
    if (isDash(text)) return undefined;
    const value = reader(text);
    if (value === undefined)
      this.faults.push(`${quoted(this.heading(column))} must be ${wanted}, not ${quoted(text)}.`);
    return value;
  }
}

const SLIPPED = 'There are more cells than headings. Put quotation marks around any text that holds the separator.';
const SUM = /^(grand |sub-?)?totals?( (guns|weapons|items|value|cost|weight))?:?$/i;

/** Hands over each row but a sum at the foot, and gives the faults that were found in them. */
export function* eachLine(layout: Layout, take: (line: Line) => void): Steps<RowProblem[]> {
  const problems = yield* each(layout.rows, (source) => {
    const line = new Line(layout, source);
    const first = source.cells.find(Boolean) ?? '';
    if (SUM.test(first) && ['', first].includes(line.cell('pattern'))) return [];
    if (source.cells.slice(layout.width ?? Infinity).some(Boolean)) line.faults.push(SLIPPED);
    else take(line);
    return line.faults.map((message) => ({ row: line.row, message }));
  });
  return problems.flat();
}
