import type { ShipLook } from '../../platforms';
import { mountedGun } from '../parts/mounted';
import type { Pen, Placement } from '../pen';
import { mix } from '../traces';
import { DESIGNS, type Design } from './designs';
import { flames, flotsam, sea, smoke } from './elements';
import { casks, deckAt, hull } from './hull';
import { rigging } from './rigging';

export const SHIP_FRAME = { left: -82, top: -80, right: 82, bottom: 10 };
const GUN = 13;

/** Her broadsides share the waist: port guns face aft, and starboard guns forward. */
function battery(pen: Pen, design: Design, { bow, port, starboard, stern }: ShipLook['guns']): void {
  const stand = (guns: typeof bow, from: number, to: number, facing: (at: number) => 1 | -1): void => {
    const length = Math.min(GUN, ((to - from) * design.length * 1.15) / guns.length);
    for (const [at, gun] of guns.entries()) {
      const [x, y] = deckAt(design, mix(from, to, (at + 0.5) / guns.length));
      mountedGun(pen, gun, [x, y - 0.4], length, facing(at));
    }
  };
  stand(stern.slice(0, 2), 0.02, 0.2, () => -1);
  stand([...port, ...starboard], 0.32, 0.78, (at) => (at < port.length ? -1 : 1));
  stand(bow.slice(0, 2), 0.84, 0.99, () => 1);
}

function trimOf({ ruin, listing }: ShipLook, { sheer }: Design): Placement {
  if (ruin === 1) return { turn: -24, x: 4, y: sheer[1] + 3 };
  return listing ? { turn: -Math.min(9, sheer[1] * 0.85), y: sheer[1] * 0.22 } : { y: ruin * sheer[1] * 0.12 };
}

export function drawShip(pen: Pen, look: ShipLook): void {
  const design = DESIGNS[look.hull];
  const sunk = look.ruin === 1;
  const fires = look.alight ? (sunk ? [0.84] : [0.14, 0.66, 0.44]) : [];
  if (look.alight) smoke(pen, [sunk ? 22 : -8, -design.sheer[1]], 44);
  pen.above(() =>
    pen.within(trimOf(look, design), () => {
      rigging(pen, design, look.ruin);
      casks(pen, design);
      if (!sunk) battery(pen, design, look.guns);
      for (const [at, along] of fires.entries()) flames(pen, deckAt(design, along), 17 + at * 5);
      hull(pen, design, look.ruin);
    }),
  );
  sea(pen, Math.min(80, design.length / 2 + 26), sunk ? 0 : -design.length / 2, design.length / 2 - 8);
  if (sunk) flotsam(pen);
}
