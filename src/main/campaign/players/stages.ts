import { STAGE } from '../../../shared/labels';
import type { Gun } from '../../../shared/model/gun';
import type { Stage } from '../../../shared/terms';
import { done, type Done, type Draft } from '../draft';
import { gunsNamed } from '../new-guns';

/** Moves to a stage those of the guns that are now at one of `from`. */
function move(draft: Draft, ids: readonly string[], from: readonly Stage[], to: Stage): void {
  for (const id of ids) {
    const gun = draft.guns.find(id);
    if (gun && from.includes(gun.stage)) draft.guns.edit(id).stage = to;
  }
}

/** Guns that have shown themselves in a fight. */
export const markSeen = (draft: Draft, ids: readonly string[]): void => move(draft, ids, ['unknown'], 'seen');

/** Guns that have become a foe's. Seen is no gun's stage by default, so one that is Seen stays so. */
export const markFoes = (draft: Draft, ids: readonly string[]): void => move(draft, ids, ['tried', 'known'], 'unknown');

/** A gun that the players have tried under an alias is no better understood for changing hands, whoever takes it. */
export const stageOnCapture = ({ stage, alias }: Gun): Stage => (alias && stage === 'tried' ? stage : 'known');

export function reveal(draft: Draft, ids: string[], stage: Stage): Done<null> {
  const guns = ids.map((id) => Object.assign(draft.guns.edit(id), { stage }));
  return done(`Make ${gunsNamed(guns)} ${STAGE[stage]}`);
}
