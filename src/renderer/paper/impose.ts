import type { PrintSettings } from '../../shared/model/printing';
import { MM, moved, rect, stroke, type Box, type Face, type PageMark, type PaperPage, type Placed } from './marks';

export interface Dimensions {
  width: number;
  height: number;
}

export const PAPER_SIZES: Record<PrintSettings['paper'], Dimensions> = {
  a4: { width: 210 * MM, height: 297 * MM },
  letter: { width: 612, height: 792 },
};

/** What a printer cannot reach. */
const MARGIN = 5 * MM;
const BLEED = 3 * MM;
const CROP = { gap: 2, length: 12 };

/** The places to be cut out, centred on the page, so that they are the same seen from the back. */
function slotsOn(page: Dimensions, cut: Dimensions, bleed: number): Box[] {
  const [across, down] = [cut.width + 2 * bleed, cut.height + 2 * bleed];
  const columns = Math.floor((page.width - 2 * MARGIN) / across);
  const rows = Math.floor((page.height - 2 * MARGIN) / down);
  return Array.from({ length: columns * rows }, (_, slot) => ({
    x: (page.width - columns * across) / 2 + (slot % columns) * across + bleed,
    y: (page.height - rows * down) / 2 + Math.floor(slot / columns) * down + bleed,
    width: cut.width,
    height: cut.height,
  }));
}

/** Around all of the cards, in line with every cut. */
function cropMarks(cuts: Box[], bleed: number): PageMark[] {
  const edges = (values: number[]): number[] => [...new Set(values.map((value) => Math.round(value * 100) / 100))];
  const xs = edges(cuts.flatMap(({ x, width }) => [x, x + width]));
  const ys = edges(cuts.flatMap(({ y, height }) => [y, y + height]));
  const off = bleed + CROP.gap;
  const [left, right] = [Math.min(...xs) - off, Math.max(...xs) + off];
  const [top, bottom] = [Math.min(...ys) - off, Math.max(...ys) + off];
  return [
    ...xs.flatMap((x) => [stroke('crop', x, top, 0, -CROP.length), stroke('crop', x, bottom, 0, CROP.length)]),
    ...ys.flatMap((y) => [stroke('crop', left, y, -CROP.length), stroke('crop', right, y, CROP.length)]),
  ];
}

function inGroups<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Puts cards on pages. Unless only fronts are printed, `faces` alternate between a front and its back. */
export function impose(faces: Face[], card: Dimensions, settings: PrintSettings): PaperPage[] {
  const { sides, offsetX, offsetY } = settings;
  const bleed = settings.bleed ? BLEED : 0;
  const cut = { width: card.width * (sides === 'fold' ? 2 : 1), height: card.height };
  const upright = PAPER_SIZES[settings.paper];
  const sideways = { width: upright.height, height: upright.width };
  const turn = sides === 'fold' && slotsOn(sideways, cut, bleed).length > slotsOn(upright, cut, bleed).length;
  const paper = turn ? sideways : upright;
  const slots = slotsOn(paper, cut, bleed);

  const page = (cuts: Box[], placed: Placed[], more: PageMark[] = []): PaperPage => ({
    ...paper,
    faces: placed,
    marks: [
      ...cuts.map(({ x, y, width, height }) =>
        rect('ground', x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed),
      ),
      ...(settings.cropMarks ? cropMarks(cuts, bleed) : []),
      ...more,
    ],
  });
  const place = (boxes: Box[], face: (slot: number) => Face | undefined, turned = false): Placed[] =>
    boxes.map(({ x, y }, slot) => ({ x, y, width: card.width, height: card.height, face: face(slot) as Face, turned }));

  const sidesEach = sides === 'fronts' ? 1 : 2;
  return inGroups(faces, slots.length * sidesEach).flatMap((group) => {
    const cuts = slots.slice(0, group.length / sidesEach);
    const fronts = place(cuts, (slot) => group[slot * sidesEach]);
    const back = (slot: number): Face | undefined => group[slot * 2 + 1];
    if (sides === 'fronts') return [page(cuts, fronts)];
    if (sides === 'fold') {
      const folds = cuts.map((box) => ({ ...box, x: box.x + card.width }));
      const creases = folds.flatMap(({ x, y, height }) => moved([stroke('hair', 0, 0, 0, height)], x, y));
      return [page(cuts, [...fronts, ...place(folds, back)], creases)];
    }
    // Turned on its short edge, a page comes up head down, so each back is printed head down too.
    const tumbled = sides === 'short-edge';
    const behind = cuts.map((box) => ({
      ...box,
      x: (tumbled ? box.x : paper.width - box.x - box.width) + offsetX * MM,
      y: (tumbled ? paper.height - box.y - box.height : box.y) + offsetY * MM,
    }));
    return [page(cuts, fronts), page(behind, place(behind, back, tumbled))];
  });
}
