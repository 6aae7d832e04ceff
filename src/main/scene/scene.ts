import type { Scene } from '../../shared/scene';
import type { CampaignCopy } from '../campaign/players/copy';
import { gunHandout, platformHandout } from './handouts';

/** What the players' window shows of the players' campaign. */
export function sceneOf(copy: CampaignCopy, sitting: string): Scene {
  const shown = copy.shown(sitting);
  switch (shown?.of) {
    case 'fight':
      return copy.field(shown.id);
    case 'gun':
      return gunHandout(copy.gun(shown.id));
    case 'platform':
      return platformHandout(copy.platform(shown.id));
    default:
      return { kind: 'title', name: copy.name };
  }
}
