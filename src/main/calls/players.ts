import type { playersCalls } from '../../shared/contract/players';
import { given } from '../../shared/lists';
import { idOf } from '../campaign/draft';
import type { LibraryOutOfTurn } from '../campaign/library';
import { playersCopy } from '../campaign/players/copy';
import { show, takeDown } from '../campaign/players/showing';
import type { Desktop } from '../desktop';
import { Presenter } from '../scene/presenter';
import { sceneOf } from '../scene/scene';
import { command, task, type Handlers } from './handler';

/** A presenter that follows the library's open campaign. */
export function presenterFor(library: LibraryOutOfTurn, desktop: Desktop): Presenter {
  const nextId = (): string => idOf(library.current?.counters.nextId ?? 0);
  let sitting = nextId();
  const presenter = new Presenter(desktop, () =>
    library.current
      ? sceneOf(playersCopy(library.campaign, library.log), sitting)
      : { kind: 'title', name: 'Linstock' },
  );
  library.subscribe(({ opened }) => {
    if (!opened) return presenter.campaignChanged();
    sitting = nextId();
    presenter.campaignOpened();
  });
  return presenter;
}

export const playersHandlers: Handlers<typeof playersCalls> = {
  'players.open': task(({ presenter }) => {
    presenter.open();
    return null;
  }),
  'players.close': task(({ presenter }) => {
    presenter.close();
    return null;
  }),
  'players.get': task(({ presenter }) => presenter.state),
  'players.set': task(({ presenter }, change) => {
    presenter.set(given(change));
    return null;
  }),
  'players.show': command((draft, { id }) => show(draft, id)),
  'players.takeDown': command(takeDown),
};
