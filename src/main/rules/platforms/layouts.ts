import type { Part } from '../../../shared/model/platform';
import { PART_KIND, SPOTS, type Layout, type PartKind } from '../../../shared/platforms';
import type { Rules } from '../rulebook/rules';
import { listedAs } from './walls';

/** These are for the drawing, and too low for a keep. A wall's height is a rule. */
const USUAL: Record<PartKind, Partial<Part> & Pick<Part, 'widthFt'>> = {
  wall: { widthFt: 50 },
  roundTower: { heightFt: 40, widthFt: 24 },
  squareTower: { heightFt: 36, widthFt: 22 },
  gatehouse: { heightFt: 32, widthFt: 40 },
  gate: { heightFt: 22, widthFt: 20 },
  palisade: { heightFt: 12, widthFt: 36 },
};

export function newPart({ wall }: Rules, id: string, kind: PartKind, facts: Partial<Part> = {}): Part {
  return {
    ...{ id, kind, name: PART_KIND[kind], material: listedAs({ kind }).material, points: null },
    ...{ heightFt: wall.height.value, thicknessFt: wall.thickness.value, breachFt: wall.breach.value },
    scars: Array.from({ length: SPOTS }, () => 0),
    ...USUAL[kind],
    ...facts,
  };
}

type Plan = [kind: PartKind, name: string, facts?: Partial<Part>];

const PLANS: Record<Layout, { garrison: number; parts: Plan[] }> = {
  tower: { garrison: 10, parts: [['roundTower', 'Tower', { heightFt: 50, widthFt: 30 }]] },
  keep: {
    garrison: 30,
    parts: [
      ['wall', 'West wall', { widthFt: 30 }],
      ['gate', 'Gate'],
      ['squareTower', 'Keep', { heightFt: 56, widthFt: 44 }],
      ['wall', 'East wall', { widthFt: 44 }],
    ],
  },
  castle: {
    garrison: 100,
    parts: [
      ['roundTower', 'West tower'],
      ['wall', 'West wall', { widthFt: 44 }],
      ['gatehouse', 'Gatehouse'],
      ['wall', 'East wall', { widthFt: 44 }],
      ['squareTower', 'Keep', { heightFt: 54, widthFt: 38 }],
    ],
  },
  townWall: {
    garrison: 200,
    parts: [
      ['roundTower', 'West tower', { heightFt: 34 }],
      ['wall', 'West wall', { widthFt: 60 }],
      ['gate', 'Gate', { heightFt: 26, widthFt: 24 }],
      ['wall', 'East wall', { widthFt: 60 }],
      ['roundTower', 'East tower', { heightFt: 34 }],
    ],
  },
};

export function laidOut(rules: Rules, layout: Layout, newId: () => string): { garrison: number; parts: Part[] } {
  const { garrison, parts } = PLANS[layout];
  return { garrison, parts: parts.map(([kind, name, facts]) => newPart(rules, newId(), kind, { ...facts, name })) };
}
