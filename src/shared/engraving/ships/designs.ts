import type { Hull } from '../../platforms';

// Every ship is drawn about 100 long, bow to the right, with the water at 0. Places along her run from 0 to 1.

export interface Mast {
  at: number;
  height: number;
  /** The yard's length. */
  spread: number;
  rig: 'square' | 'lateen';
  /** A fighting top, and a topsail over that. */
  top?: 'nest' | 'sail';
  striped?: boolean;
}

/** A deck that is raised over part of her. */
export interface Castle {
  from: number;
  to: number;
  height: number;
  style: 'battled' | 'railed' | 'cabin' | 'awning';
}

export interface Design {
  length: number;
  /** The height of her side at the stern, amidships and at the bow. */
  sheer: [stern: number, waist: number, bow: number];
  /** How far each end overhangs the water. */
  rake: [stern: number, bow: number];
  /** Above 1, her ends are full and round. */
  curve: number;
  strakes: number;
  masts: Mast[];
  castles: Castle[];
  oars: number;
  prow?: 'dragon' | 'ram' | 'bowsprit';
  steering: 'rudder' | 'oar';
  shields?: boolean;
  /** Places of casks on deck. */
  cargo?: number[];
}

export const DESIGNS: Record<Hull, Design> = {
  rowboat: {
    ...{ length: 66, sheer: [9, 7, 12], rake: [3, 8], curve: 2, strakes: 4, castles: [], oars: 2, steering: 'rudder' },
    masts: [{ at: 0.66, height: 46, spread: 44, rig: 'lateen' }],
  },
  'small-barge': {
    ...{ length: 78, sheer: [7.5, 6, 8], rake: [8, 10], curve: 1, strakes: 3, castles: [], oars: 1, steering: 'oar' },
    masts: [{ at: 0.62, height: 46, spread: 26, rig: 'square' }],
    cargo: [0.2, 0.28, 0.36, 0.8],
  },
  'large-barge': {
    ...{ length: 108, sheer: [8, 6.5, 8.5], rake: [8, 11], curve: 1, strakes: 4, oars: 3, steering: 'oar' },
    masts: [{ at: 0.6, height: 54, spread: 34, rig: 'square' }],
    castles: [{ from: 0.1, to: 0.34, height: 9, style: 'cabin' }],
    cargo: [0.4, 0.46, 0.76, 0.82],
  },
  'small-galley': {
    ...{ length: 100, sheer: [15, 6, 16], rake: [10, 10], curve: 2.4, strakes: 5, castles: [], oars: 11 },
    ...{ prow: 'dragon', steering: 'oar', shields: true },
    masts: [{ at: 0.5, height: 60, spread: 48, rig: 'square', striped: true }],
  },
  'large-galley': {
    ...{
      length: 122,
      sheer: [13, 6.5, 8],
      rake: [12, 4],
      curve: 2,
      strakes: 4,
      oars: 24,
      prow: 'ram',
      steering: 'oar',
    },
    masts: [
      { at: 0.42, height: 52, spread: 68, rig: 'lateen', top: 'nest' },
      { at: 0.76, height: 42, spread: 50, rig: 'lateen' },
    ],
    castles: [
      { from: 0.01, to: 0.17, height: 9, style: 'awning' },
      { from: 0.87, to: 0.99, height: 4, style: 'battled' },
    ],
  },
  'small-merchant': {
    ...{
      length: 82,
      sheer: [16, 12, 18],
      rake: [7, 14],
      curve: 1.1,
      strakes: 7,
      oars: 0,
      prow: 'bowsprit',
      steering: 'rudder',
    },
    masts: [{ at: 0.52, height: 68, spread: 40, rig: 'square', top: 'nest', striped: true }],
    castles: [
      { from: -0.02, to: 0.25, height: 6, style: 'battled' },
      { from: 0.86, to: 1.02, height: 4.5, style: 'battled' },
    ],
  },
  'large-merchant': {
    ...{
      length: 96,
      sheer: [17, 12, 18],
      rake: [6, 15],
      curve: 2.4,
      strakes: 7,
      oars: 0,
      prow: 'bowsprit',
      steering: 'rudder',
    },
    masts: [
      { at: 0.15, height: 52, spread: 38, rig: 'lateen' },
      { at: 0.5, height: 73, spread: 36, rig: 'square', top: 'sail' },
      { at: 0.85, height: 58, spread: 21, rig: 'square', top: 'nest' },
    ],
    castles: [
      { from: -0.01, to: 0.3, height: 7, style: 'railed' },
      { from: 0.8, to: 1.03, height: 6, style: 'railed' },
    ],
  },
  warship: {
    ...{ length: 114, sheer: [17, 10.5, 14], rake: [6, 13], curve: 1.9, strakes: 7, oars: 0, prow: 'bowsprit' },
    ...{ steering: 'rudder', shields: true },
    masts: [
      { at: 0.17, height: 54, spread: 42, rig: 'lateen', top: 'nest' },
      { at: 0.49, height: 74, spread: 34, rig: 'square', top: 'sail', striped: true },
      { at: 0.8, height: 65, spread: 27, rig: 'square', top: 'sail' },
    ],
    castles: [
      { from: -0.01, to: 0.27, height: 7.5, style: 'battled' },
      { from: 0.8, to: 1, height: 6.5, style: 'battled' },
    ],
  },
};
