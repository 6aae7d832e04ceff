import { SPOTS, type PartKind, type PartLook, type StrongholdLook } from '../../platforms';
import type { Material } from '../../terms';
import { times } from '../traces';

type Shape = [kind: PartKind, heightFt: number, widthFt: number, form?: PartLook['form']];

const WALL: Shape = ['wall', 24, 40];
const LOW_WALL: Shape = ['wall', 12, 30];
const DOOR: Shape = ['gate', 18, 16];
const GATE: Shape = ['gate', 22, 22];

/** By the ids of the DMG's list. Whatever is not here is drawn as a wall. */
const SHAPES: Partial<Record<string, Shape>> = {
  roundTower: ['roundTower', 40, 24],
  bartizan: ['roundTower', 26, 14],
  squareTower: ['squareTower', 36, 22],
  buttress: ['squareTower', 26, 14],
  stoneBuilding: ['squareTower', 22, 30],
  woodenBuilding: ['wall', 20, 30, 'house'],
  siegeTower: ['wall', 36, 16, 'siegeTower'],
  gatehouse: ['gatehouse', 32, 40],
  barbican: ['gatehouse', 32, 48],
  parapet: LOW_WALL,
  battlement: LOW_WALL,
  merlon: ['wall', 12, 12],
  palisade: ['palisade', 14, 36],
  hoarding: ['palisade', 9, 16],
  mantlet: ['palisade', 9, 12],
  gate: GATE,
  portcullis: GATE,
  drawbridge: GATE,
  ironDoor: DOOR,
  reinforcedDoor: DOOR,
  woodenDoor: DOOR,
};

/** Any step costs a new drawing. */
const RUIN_STEPS = 16;

/** A structure that is not saved, as a stronghold of one part that is hit in the middle. */
export function structureLook(structureId: string | null, material: Material, share: number): StrongholdLook {
  const [kind, heightFt, widthFt, form] = SHAPES[structureId ?? ''] ?? WALL;
  const ruin = share >= 1 ? 1 : Math.min(RUIN_STEPS - 1, Math.ceil(share * RUIN_STEPS)) / RUIN_STEPS;
  const scars = times(SPOTS, (spot) => Number(ruin > 0 && spot === Math.floor(SPOTS / 2)));
  return { of: 'stronghold', parts: [{ kind, form, material, heightFt, widthFt, ruin, scars, guns: [] }] };
}
