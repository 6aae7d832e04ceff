import { fraction } from '../../../shared/format';
import type { Block, Sheet } from '../../../shared/paper';
import type { GunCopy } from '../../campaign/players/copy';
import { riskStats, statsOf } from '../../rules/stats';
import { groupBy } from '../../../shared/lists';
import { heading, line, present, table, upTo } from '../blocks';
import { marked } from '../marks';

export type Bands = Sheet['bands'];

export const MOST_BOXES = 60;
const GUN_FIGURES = { damageSM: 'S-M', damageL: 'L', range: 'Range', rate: 'Rate', siege: 'Siege', burst: 'Burst' };

/** A box to a point, or to several where there are too many, with those that are lost crossed off. */
export function pointBoxes(points: number, lost: number, most = MOST_BOXES): Block[] {
  const each = [1, 2, 5, 10, 20, 50].find((size) => points / size <= most) ?? 100;
  const last = Math.ceil(points / each);
  const boxes = upTo(last).map((box) => (box % 5 === 0 || box === last ? fraction(Math.min(points, box * each)) : ''));
  const ticked = lost >= points ? last : Math.floor(lost / each);
  return present<Block>([{ type: 'boxes', boxes, ticked }, each > 1 && line('', `A box is ${each} points.`)]);
}

function gunFigures(gun: GunCopy): string[] {
  if (gun.look.burst) return Object.keys(GUN_FIGURES).map((_, index) => (index === 0 ? 'Wrecked' : ''));
  if (gun.stage === 'seen') return Object.keys(GUN_FIGURES).map(() => '?');
  const stats =
    gun.stage === 'tried'
      ? gun.stats
      : [...statsOf(gun.spec), ...riskStats(gun.spec, gun.hands)].map((stat) => ({
          ...stat,
          text: marked(stat.text, stat),
        }));
  return Object.keys(GUN_FIGURES).map((key) => stats.find((stat) => stat.key === key)?.text ?? '–');
}

/** Guns that stand together and differ only in their numbers share a row. */
export function gunBands(places: [name: string, guns: GunCopy[]][]): Bands {
  const rows = places.flatMap(([place, guns]) => {
    const listed = guns.map((gun) => ({ name: gun.name, stem: gun.name.replace(/ \d+$/, ''), cells: gunFigures(gun) }));
    return [...groupBy(listed, ({ stem, cells }) => [stem, ...cells].join()).values()].map(([first, ...like]) => [
      like.length > 0 ? `${first.stem} ×${like.length + 1}` : first.name,
      place,
      ...first.cells,
    ]);
  });
  const sieges = rows.some((row) => row.some((cell) => cell.split('/').length === 4));
  const key = sieges ? 'siege damage to wood / earth / soft stone / hard rock' : undefined;
  const guns = [heading('Guns', key), table(['Gun', 'Place', ...Object.values(GUN_FIGURES)], rows, [0, 1])];
  return rows.length > 0 ? [{ columns: 1, sections: [guns] }] : [];
}

/** For the players to keep their own count of hits on a foe's. It is the same whatever the points. */
export const emptyBoxes = (): Block => ({ type: 'boxes', boxes: upTo(20).map(() => ''), ticked: 0 });
