import { channelsOf, PLATE } from '../../../shared/engraving/washes';
import { remembered } from '../../../shared/memory';

/** A CSS colour as a PDF has it. */
export const rgbOf = remembered((css) =>
  channelsOf(css)
    .map((channel) => channel.toFixed(3))
    .join(' '),
);

/** What a drawing stands on, and is drawn in. */
export interface Ground {
  plate: string;
  ink: string;
}

export const fillOf = (css: string, { plate, ink }: Ground): string =>
  rgbOf(css === 'currentColor' ? ink : css.replace(PLATE, plate));
