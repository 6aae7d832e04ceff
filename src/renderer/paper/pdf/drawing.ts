import { elevationOf } from '../../../shared/engraving/elevation';
import { engrave, LABEL_SIZE, type Engraving } from '../../../shared/engraving/engrave';
import { inked, inUnits, type Inked } from '../../../shared/engraving/inking';
import type { GunLook } from '../../../shared/look';
import type { PageContent } from '../../../shared/paper';
import type { PlatformLook } from '../../../shared/platforms';
import type { Run } from '../marks';
import { fillOf, rgbOf, type Ground } from './colours';
import { Stream } from './stream';

export interface DrawingOrder extends Ground {
  subject: { gun: GunLook; scaleBar: boolean } | { platform: PlatformLook };
  lowInk: boolean;
}

/** A drawing as PDF operators, in its own units. The words of its scale are left to whoever has the fonts. */
export interface Drawn extends PageContent, Pick<Engraving, 'viewBox'> {
  words: Run[];
}

const out = new Stream();

function written(plate: Engraving, paths: Inked[], ground: Ground): Drawn {
  const opacities = new Set<number>();
  out.put(`1 J 1 j ${rgbOf(ground.ink)} RG`);
  for (const { outline, fill, opacity, evenOdd, weight } of paths) {
    const percent = opacity && Math.round(opacity * 100);
    if (percent) opacities.add(percent);
    if (percent) out.put(`q /a${percent} gs`);
    if (fill) out.put(`${fillOf(fill, ground)} rg`);
    if (weight) out.put(`${weight} w`);
    out.outline(outline);
    out.put(fill ? (weight ? 'B' : 'f') + (evenOdd ? '*' : '') : 'S');
    if (percent) out.put('Q');
  }
  const { viewBox, scaleBar: bar } = plate;
  const style = { font: 'serif' as const, size: inUnits(plate, LABEL_SIZE) };
  const words = bar ? [{ x: bar.labelX, y: bar.baseline, text: bar.label, style }] : [];
  return { viewBox, words, content: out.take(), opacities: [...opacities] };
}

export function draw({ subject, lowInk, ...ground }: DrawingOrder): Drawn {
  if ('platform' in subject) {
    const plate = elevationOf(subject.platform, 'full', lowInk);
    return written(plate, plate.paths, ground);
  }
  const plate = engrave(subject.gun, 'full', subject.scaleBar);
  return written(plate, inked(plate, subject.gun, false, lowInk), ground);
}
