import type { ComparedStat } from '../../../shared/contract/building';
import type { Stat } from '../../../shared/totals';

/** Marks each figure that differs from the one before. A figure that was not shown before was nothing. */
export function compared(stats: Stat[], before: Stat[]): ComparedStat[] {
  return stats.map((stat) => {
    const was = before.find(({ key }) => key === stat.key)?.text ?? (stat.text.endsWith('%') ? '0%' : '0');
    return was === stat.text ? stat : { ...stat, was };
  });
}
