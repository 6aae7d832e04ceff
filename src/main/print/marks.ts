import type { Audience } from '../../shared/terms';
import { isChanged, type Kind, type Provenance } from '../../shared/totals';
import { weakest } from '../rules/sources';

/** Which figures of a document are marked: none, those that the campaign has changed, or all that are not published. */
export type Marks = 'none' | 'changed' | 'all';

// Full-size signs, since a raised letter would be smaller than 7 pt.
const MARK: Record<Kind, string> = { published: '', ruling: '†', house: '*' };

const LEGEND: Record<Marks, string> = {
  none: '',
  changed: `${MARK.house} changed by the DM`,
  all: `Unmarked figures are published. ${MARK.ruling} A ruling, where the text is unclear. ${MARK.house} A house rule.`,
};

/** The document that is being made. Cards and sheets share their sentences, which need not know whom they are for. */
let making: { marks: Marks; used: boolean } | undefined;

export const marksFor = (audience: Audience): Marks => (audience === 'dm' ? 'changed' : 'none');

/** Makes a document with these marks, and gives it a legend if any was used. `make` must not wait for anything. */
export function withMarks<Made extends object>(marks: Marks, make: () => Made): Made & { legend: string } {
  const [outer, own] = [making, { marks, used: false }];
  making = own;
  try {
    return { ...make(), legend: own.used ? LEGEND[marks] : '' };
  } finally {
    making = outer;
  }
}

/** The text, with the mark of the least published thing in it. Outside `withMarks` it has none. */
export function marked(text: string, ...from: Provenance[]): string {
  if (!making || making.marks === 'none') return text;
  const source = weakest(from);
  const mark = making.marks === 'all' || isChanged(source) ? MARK[source.kind] : '';
  making.used ||= mark !== '';
  return text + mark;
}
