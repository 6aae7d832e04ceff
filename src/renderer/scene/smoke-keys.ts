import type { FightScene } from '../../shared/scene';

/**
 * For each figure that has just fired, a new key to play its smoke by. Undo lowers the shots, and plays nothing.
 * Nor does one that only comes back into sight with its old shots, of which no new line tells.
 */
export function smokeKeys(): (scene: FightScene) => Record<string, object> {
  let before: { shots: Map<string, number>; text?: string } | undefined;
  let smoke: Record<string, object> = {};
  return ({ figures, line }) => {
    const keys = figures.flatMap(({ id, shots }) => {
      const had = before?.shots.get(id) ?? (before && line?.text !== before.text ? 0 : shots);
      const key = shots > had ? {} : shots === had && smoke[id];
      return key ? [[id, key] as const] : [];
    });
    before = { shots: new Map(figures.map(({ id, shots }) => [id, shots])), text: line?.text };
    return (smoke = Object.fromEntries(keys));
  };
}
