import { signed } from '../../shared/format';
import type { PrintSettings } from '../../shared/model/printing';
import { stripsOf } from './blocks';
import { PAPER_SIZES } from './impose';
import { centred, flushRight } from './lines';
import { lozenge, MM, moved, stacked, stroke, type PageMark, type PaperPage } from './marks';
import type { Style } from './type';

const REACH_MM = 10;
/** How far each scale stands from the middle of the page. */
const ARM = 40 * MM;
const LABEL: Style = { font: 'sans', size: 7 };
const NAME: Style = { font: 'title', size: 13 };

const STEPS = [
  'Print this on both sides of one sheet, at 100% and turned on the same edge as your cards.',
  'Hold it up to a light with the scales facing you and upright.',
  'Read where the long lines from the other side cross the two scales.',
  'Enter those numbers as “Move backs right” and “Move backs down”. Printed again, the lines pass through the two diamonds.',
];

function scales({ offsetX, offsetY }: PrintSettings): PageMark[] {
  const marks = Array.from({ length: 2 * REACH_MM + 1 }, (_, index): PageMark[] => {
    const mm = index - REACH_MM;
    const [at, tick] = [mm * MM, mm % 5 === 0 ? 16 : 9];
    const ticks = [stroke('crop', at, -ARM, 0, -tick), stroke('crop', -ARM, at, -tick)];
    if (mm % 5 !== 0) return ticks;
    return [...ticks, centred(signed(mm), LABEL, at, -ARM - 20), flushRight(signed(mm), LABEL, -ARM - 19, at + 2.3)];
  });
  return [
    ...marks.flat(),
    centred('Right, mm', NAME, 0, -ARM - 34),
    flushRight('Down, mm', NAME, -ARM - 40, 4),
    lozenge('pen', offsetX * MM, -ARM + 8, 4),
    lozenge('pen', -ARM + 8, offsetY * MM, 4),
  ];
}

/** A cross on the front and scales on the back. The scales never move, so what they read is the whole offset. */
export function alignmentPages(settings: PrintSettings): PaperPage[] {
  const paper = PAPER_SIZES[settings.paper];
  const reach = ARM + 30;
  const cross = [stroke('pen', -reach, 0, 2 * reach), stroke('pen', 0, -reach, 0, 2 * reach)];
  const ruler = [
    stroke('crop', -50 * MM, 0, 100 * MM),
    ...[-50, 50].map((mm) => stroke('crop', mm * MM, -5, 0, 10)),
    centred('At true size this line is 100 mm long.', { ...LABEL, size: 9 }, 0, 16),
  ];
  const words = stripsOf(
    [
      { type: 'heading', text: 'Printer test: do the backs line up?', major: true },
      ...STEPS.map((text, index) => ({ type: 'text' as const, lead: String(index + 1), text })),
    ],
    paper.width - 120,
    10,
  );
  const [x, y] = [paper.width / 2, paper.height / 2];
  return [
    [...stacked(words, 60, 60), ...moved(cross, x, y), ...moved(ruler, x, paper.height - 110)],
    moved(scales(settings), x, y),
  ].map((marks) => ({ ...paper, marks, faces: [] }));
}
