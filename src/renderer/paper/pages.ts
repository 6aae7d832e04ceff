import type { Card, PaperJob } from '../../shared/paper';
import { alignmentPages } from './alignment';
import { CARD_SIZES, facesOf, type CardSize } from './card';
import { impose, PAPER_SIZES } from './impose';
import { rect, type PaperPage } from './marks';
import { sheetPages } from './sheet';
import { loadFonts } from './type';

/** A front whose text runs on has the rest beside it, in as square a block as they make. */
function picture(card: Card, size: CardSize): PaperPage {
  const faces = facesOf(card, size, false);
  const columns = Math.ceil(Math.sqrt(faces.length));
  const [width, height] = [columns * size.width, Math.ceil(faces.length / columns) * size.height];
  const placed = faces.map((face, index) => ({
    x: (index % columns) * size.width,
    y: Math.floor(index / columns) * size.height,
    width: size.width,
    height: size.height,
    face,
  }));
  return { width, height, marks: [rect('ground', 0, 0, width, height)], faces: placed };
}

/** Every line and its place, for the preview and the print window alike. */
export async function pagesOf({ document, settings }: PaperJob): Promise<PaperPage[]> {
  await loadFonts();
  const size = CARD_SIZES[settings.cardSize];
  switch (document.kind) {
    case 'cards': {
      const faces = document.cards.flatMap((card) => facesOf(card, size, settings.sides !== 'fronts'));
      return impose(faces, size, settings);
    }
    case 'picture':
      return [picture(document.card, size)];
    case 'sheet':
      return sheetPages(document, PAPER_SIZES[settings.paper]);
    case 'alignment':
      return alignmentPages(settings);
  }
}
