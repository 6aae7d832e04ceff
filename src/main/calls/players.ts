import type { playersCalls } from '../../shared/contract/players';
import { given } from '../../shared/lists';
import type { LibraryOutOfTurn } from '../campaign/library';
import { playersCopy } from '../campaign/players/copy';
import { show, takeDown } from '../campaign/players/showing';
import type { Desktop } from '../desktop';
import { Presenter } from '../scene/presenter';
import { command, task, type Handlers } from './handler';

/** A presenter that follows the library's open campaign, of which it is given only the players' copy. */
export function presenterFor(library: LibraryOutOfTurn, desktop: Desktop): Presenter {
  const presenter = new Presenter(desktop, () => library.current && playersCopy(library.campaign, library.log));
  library.subscribe(() => presenter.campaignChanged());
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
