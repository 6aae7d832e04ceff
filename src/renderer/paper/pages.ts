import type { Card, PaperJob } from '../../shared/paper';
import { alignmentPages } from './alignment';
import { CARD_SIZES, facesOf } from './card';
import type { CardSize } from './card-frame';
import { impose, PAPER_SIZES } from './impose';
import { rect, type Face, type PaperPage } from './marks';
import { sheetPages } from './sheet';
import { loadFonts } from './type';

/** Faces with no paper around them, the right way up, in as square a block as they make. */
function picture(faces: Face[], upright: CardSize): PaperPage {
  const size = faces[0]?.sideways ? { width: upright.height, height: upright.width } : upright;
  const columns = Math.ceil(Math.sqrt(faces.length));
  const [width, height] = [columns * size.width, Math.ceil(faces.length / columns) * size.height];
  const placed = faces.map((face, index) => ({
    x: (index % columns) * size.width,
    y: Math.floor(index / columns) * size.height,
    width: size.width,
    height: size.height,
    face: { ...face, sideways: false },
  }));
  return { width, height, marks: [rect('ground', 0, 0, width, height)], faces: placed };
}

/** A picture of each side of a card that has something to read, for the screen. */
export async function sidesOf(card: Card, cardSize: keyof typeof CARD_SIZES): Promise<PaperPage[]> {
  await loadFonts();
  const size = CARD_SIZES[cardSize];
  return facesOf(card, size, card.back.length > 0).map((face) => picture([face], size));
}

/** Every line and its place, for the preview and the print window alike. `onface` hears of each card's as it is made. */
export async function pagesOf({ document, settings }: PaperJob, onface?: (face: Face) => void): Promise<PaperPage[]> {
  await loadFonts();
  const size = CARD_SIZES[settings.cardSize];
  switch (document.kind) {
    case 'cards': {
      const faces = document.cards.flatMap((card) => {
        const own = facesOf(card, size, settings.sides !== 'fronts');
        if (onface) own.forEach(onface);
        return own;
      });
      return impose(faces, size, settings);
    }
    case 'picture':
      return [picture(facesOf(document.card, size, false), size)];
    case 'sheet':
      return sheetPages(document, PAPER_SIZES[settings.paper]);
    case 'alignment':
      return alignmentPages(settings);
  }
}
