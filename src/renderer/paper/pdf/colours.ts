import { PLATE } from '../../../shared/engraving/washes';
import { remembered } from '../memory';

let brush: OffscreenCanvasRenderingContext2D | undefined;

/** A CSS colour as a PDF has it. A canvas works out a wash's `color-mix`, in a worker too. */
export const rgbOf = remembered((css) => {
  brush ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  brush.fillStyle = `color(from ${css} srgb r g b)`;
  const channels = brush.fillStyle.slice('color(srgb '.length, -1).split(' ');
  return channels.map((channel) => Number(channel).toFixed(3)).join(' ');
});

/** What a drawing stands on, and is drawn in. */
export interface Ground {
  plate: string;
  ink: string;
}

export const fillOf = (css: string, { plate, ink }: Ground): string =>
  rgbOf(css === 'currentColor' ? ink : css.replace(PLATE, plate));
