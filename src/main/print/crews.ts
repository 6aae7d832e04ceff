import { number } from '../../shared/format';
import type { Provenance } from '../../shared/totals';
import { figure } from '../rules/figures';
import type { Piece } from '../rules/piece';
import { reloadRounds } from '../rules/reloading';
import { DRAGON_60, ruling } from '../rules/sources';
import { weakest } from '../rules/stats';
import { upTo } from './blocks';

/** `3: 8 · 5: 4 · 7: 3`: each size of crew at which reloading gets quicker, and its rounds. Null if none does. */
export function crewSteps(piece: Piece): { text: string; from: Provenance } | null {
  const rounds = (men: number): number | null => reloadRounds(piece, men);
  const steps = upTo(figure(piece, 'maxCrew')).filter((men) => rounds(men) !== rounds(men - 1));
  if (steps.length < 2) return null;
  const text = steps.map((men) => `${men}:\u00a0${number(rounds(men) ?? 0)}`).join(' · ');
  const sharedOut = figure(piece, 'barrels') > 1 && figure(piece, 'minCrew') === 1;
  return { text, from: sharedOut ? DRAGON_60 : weakest([ruling('Dragon #60'), piece.rules.reload.shortHanded]) };
}
