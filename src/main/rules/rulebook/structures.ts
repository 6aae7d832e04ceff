import type { Material, Size } from '../../../shared/terms';
import { DMG } from '../sources';
import { amountOf, each } from './entry';

interface ListedStructure {
  name: string;
  points: number;
  /** The top of the printed range, where there is one. */
  most?: number;
  /** The material and size are rulings: the DMG gives the points alone. */
  material: Material;
  size: Size;
  per?: string;
}

export const STRUCTURES = {
  curtainWall: {
    name: 'Curtain wall',
    points: 20,
    material: 'hardRock',
    size: 'wall',
    per: 'a 10 ft square, 10 ft thick',
  },
  bastionWall: { name: 'Bastion wall', points: 40, material: 'hardRock', size: 'wall' },
  roundTower: { name: 'Round tower', points: 40, most: 80, material: 'hardRock', size: 'wall' },
  squareTower: { name: 'Square tower', points: 30, most: 50, material: 'hardRock', size: 'wall' },
  gatehouse: { name: 'Gatehouse', points: 120, material: 'hardRock', size: 'wall' },
  barbican: { name: 'Barbican', points: 150, material: 'hardRock', size: 'wall' },
  bartizan: { name: 'Bartizan', points: 25, material: 'hardRock', size: 'giant' },
  buttress: { name: 'Buttress', points: 20, material: 'hardRock', size: 'building' },
  parapet: { name: 'Stone parapet', points: 20, material: 'hardRock', size: 'wall' },
  rampart: { name: 'Rampart', points: 20, material: 'earth', size: 'wall' },
  battlement: { name: 'Battlement', points: 12, material: 'hardRock', size: 'wall' },
  merlon: { name: 'Merlon', points: 10, material: 'hardRock', size: 'horse' },
  portcullis: { name: 'Portcullis', points: 12, material: 'hardRock', size: 'giant' },
  drawbridge: { name: 'Drawbridge', points: 10, most: 15, material: 'wood', size: 'giant' },
  gate: { name: 'Gate', points: 8, most: 12, material: 'wood', size: 'giant' },
  palisade: { name: 'Palisade', points: 6, most: 12, material: 'wood', size: 'wall' },
  woodenBuilding: { name: 'Wooden building', points: 8, most: 16, material: 'wood', size: 'building' },
  stoneBuilding: { name: 'Stone building', points: 10, material: 'softStone', size: 'building', per: 'a course' },
  ironDoor: { name: 'Iron door', points: 10, material: 'hardRock', size: 'man' },
  reinforcedDoor: { name: 'Reinforced door', points: 3, material: 'wood', size: 'man' },
  woodenDoor: { name: 'Wooden door', points: 1, material: 'wood', size: 'man' },
  hoarding: { name: 'Hoarding', points: 2, material: 'wood', size: 'giant' },
  mantlet: { name: 'Mantlet', points: 3, material: 'wood', size: 'horse' },
  siegeTower: { name: 'Siege tower', points: 16, material: 'wood', size: 'building' },
} satisfies Record<string, ListedStructure>;

export const structure = each(STRUCTURES, ({ name, points, most, per }: ListedStructure) => {
  const help = `Defensive points${per ? ` for ${per}` : ''}${most ? `; the DMG allows up to ${most}` : ''}.`;
  return amountOf('points', 0.5, 2000)(DMG, points, name, help);
});
