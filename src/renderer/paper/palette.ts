import type { Family } from '../../shared/terms';
import type { Ink } from './type';

/** In the order that they are put down. */
export const PAINTS = [
  'ground',
  'band',
  'tint',
  'field',
  'warning',
  'hair',
  'rule',
  'gilt',
  'gold',
  'pen',
  'crop',
] as const;
export type Paint = (typeof PAINTS)[number];

export interface Brush {
  fill?: string;
  stroke?: string;
  weight?: number;
}

/** Paper is light whatever the window's theme. */
export interface Palette {
  /** What a drawing stands on. */
  plate: string;
  inks: Record<Ink, string>;
  brushes: Record<Paint, Brush>;
}

function coloured(band: string): Palette {
  const [plate, ink, gilt] = ['#fbf5e6', '#241b12', '#b58a34'];
  const hair = { stroke: '#b5a583', weight: 0.45 };
  return {
    plate,
    inks: { ink, faint: '#5c4f3b', brass: '#74500c', danger: '#96281a', light: '#fbf1d8' },
    brushes: {
      ground: { fill: plate },
      band: { fill: band },
      tint: { fill: '#f4ecd9' },
      field: { ...hair, fill: '#fffdf7' },
      warning: { ...hair, fill: '#fae6dc' },
      hair,
      rule: { stroke: band, weight: 0.7 },
      gilt: { stroke: gilt, weight: 0.45 },
      gold: { fill: gilt },
      pen: { stroke: ink, weight: 0.8 },
      crop: { stroke: '#000', weight: 0.35 },
    },
  };
}

const black = (weight: number): Brush => ({ stroke: '#000', weight });

/** Black lines on bare paper. */
const LOW_INK: Palette = {
  plate: '#fff',
  inks: { ink: '#000', faint: '#000', brass: '#000', danger: '#000', light: '#000' },
  brushes: {
    ground: {},
    band: {},
    tint: { stroke: '#bbb', weight: 0.3 },
    field: black(0.3),
    warning: black(0.8),
    hair: black(0.3),
    rule: black(0.7),
    gilt: black(0.3),
    gold: { fill: '#000' },
    pen: black(0.8),
    crop: black(0.35),
  },
};

const PLAIN = coloured('#33281d');
const BY_FAMILY = {
  artillery: coloured('#2f3a40'),
  'small-arm': coloured('#4a3220'),
  charge: coloured('#3d4428'),
  engine: coloured('#4b3b47'),
};

export function paletteOf(lowInk: boolean, family?: Family | null): Palette {
  return lowInk ? LOW_INK : family ? BY_FAMILY[family] : PLAIN;
}
