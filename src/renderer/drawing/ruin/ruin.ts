import type { TargetFacts } from '../../../shared/model/target';
import { masonry, type Mass } from './masonry';
import { GROUND, MIDDLE, noise, polygon, steps, stroke, toHeap, WIDTH, type Part } from './sketch';
import { timber, type Fence } from './timber';

const DOORWAY = `M${MIDDLE - 9} ${GROUND}v-14a9 9 0 0 1 18 0v14z`;

const around = (half: number, courses: number, more: Partial<Mass> = {}): Mass => ({
  left: MIDDLE - half,
  right: MIDDLE + half,
  courses,
  crenels: true,
  ...more,
});

const flanks = (inner: number, outer: number, courses: number, more: Partial<Mass> = {}): Mass[] => [
  { left: MIDDLE - outer, right: MIDDLE - inner, courses, crenels: true, ...more },
  { left: MIDDLE + inner, right: MIDDLE + outer, courses, crenels: true, ...more },
];

function earthwork(ruin: number): Part[] {
  const notch = ruin >= 1 ? 70 : ruin > 0 ? 5 + ruin * 36 : 0;
  const crest = (x: number): number => {
    const out = Math.abs(x - MIDDLE);
    const bank = 44 + Math.max(0, out - 52) * 1.5 + noise(x) * 1.2;
    return Math.min(
      GROUND - (out < 52 ? 4 + noise(x) * 2 : 0),
      Math.max(bank, 44 + notch - out * 1.3 + noise(x, 2) * 3 - 3),
    );
  };
  const body = polygon(steps(6, WIDTH - 5, 4).map((x) => [x, crest(x)]));
  const hachures = steps(14, WIDTH - 12, 2.6).map((x) => {
    const drop = (GROUND - crest(x)) * (0.3 + noise(x, 5) * 0.5);
    return stroke(x, crest(x) + 3, ((x - MIDDLE) / 220) * drop, Math.max(0, drop - 3));
  });
  const clods = steps(0, Math.ceil(ruin * 24), 1).map((order): Part => {
    const clod = polygon([
      [84, 52],
      [86, 47],
      [92, 46],
      [96, 50],
      [93, 54],
    ]);
    return { stuff: 'earth', body: clod, debris: true, fallen: toHeap(MIDDLE, 50, order) };
  });
  return [{ stuff: 'earth', body, hatching: hachures.join('') }, ...clods];
}

/** A gate or door in a wall that the guns are not aimed at. */
function gateway(half: number, ruin: number, leaf: Partial<Fence>): Part[] {
  const spring = 30 + half;
  const top = (out: number): number => spring - Math.sqrt(Math.max(0, half ** 2 - out ** 2)) * 0.8;
  const arch = steps(-half, half + 0.1, half / 8).map((out) => [MIDDLE + out, top(Math.abs(out))] as const);
  const ring = (angle: number, radius: number): [number, number] => [
    MIDDLE + Math.cos(angle) * radius,
    spring - Math.sin(angle) * (radius - half * 0.2),
  ];
  const wedge = Math.PI / 11;
  const voussoirs = steps(0, 11, 1).map((index): Part => {
    const [from, to] = [index * wedge, (index + 1) * wedge];
    return {
      stuff: 'stone',
      body: polygon([ring(from, half - 0.5), ring(from, half + 8), ring(to, half + 8), ring(to, half - 0.5)]),
    };
  });
  return [
    ...masonry([around(65, 10)], 0),
    { stuff: 'dark', body: polygon([[MIDDLE - half, GROUND], ...arch, [MIDDLE + half, GROUND]]) },
    ...voussoirs,
    ...timber({ half, planks: Math.round(half / 3), top, rails: [60, 80], ...leaf }, ruin),
  ];
}

function inStone(structureId: string | null, ruin: number): Part[] {
  switch (structureId) {
    case 'roundTower':
    case 'bartizan':
      return masonry([around(32, 11, { round: true })], ruin);
    case 'squareTower':
    case 'buttress':
      return masonry([around(32, 11)], ruin);
    case 'gatehouse':
    case 'barbican':
      return masonry([...flanks(26, 65, 11, { round: true }), around(26, 9)], ruin);
    case 'stoneBuilding':
      return masonry(
        steps(0, 5, 1).map((tier) => around(52 - tier * 10, 7 + tier, { crenels: false, over: tier && 6 + tier })),
        ruin,
      );
    case 'parapet':
    case 'battlement':
    case 'merlon':
      return masonry([around(78, 5)], ruin);
    default:
      return masonry([around(78, 9)], ruin);
  }
}

/** `ruin` runs from 0, whole, to 1, breached. */
export function ruinOf({ structureId, material }: Pick<TargetFacts, 'structureId' | 'material'>, ruin: number): Part[] {
  if (material === 'earth') return earthwork(ruin);
  const iron = material !== 'wood';
  if (structureId === 'portcullis') return gateway(26, ruin, { iron, gap: 0.62, rails: [46, 56, 66, 76, 85] });
  if (structureId === 'gate' || structureId === 'drawbridge') return gateway(26, ruin, { iron });
  if (structureId?.endsWith('Door')) return gateway(17, ruin, { iron });
  const entered = ['gatehouse', 'barbican', 'stoneBuilding'].includes(structureId ?? '');
  if (iron) return [...inStone(structureId, ruin), { stuff: 'dark', body: entered && ruin < 0.7 ? DOORWAY : '' }];
  if (structureId === 'woodenBuilding')
    return timber({ half: 52, planks: 14, top: (out) => 14 + out * 0.65, rails: [52, 82] }, ruin);
  if (structureId === 'siegeTower')
    return timber({ half: 28, planks: 8, top: () => 10, rails: [16, 38, 60, 82] }, ruin);
  if (structureId === 'mantlet' || structureId === 'hoarding')
    return timber({ half: 40, planks: 10, top: () => 40, rails: [50, 78] }, ruin);
  return timber({ half: 78, planks: 20, top: () => 34, pointed: true, rails: [50, 76] }, ruin);
}
