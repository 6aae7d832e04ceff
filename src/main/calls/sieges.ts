import type { siegeCalls } from '../../shared/contract/sieges';
import { done } from '../campaign/draft';
import { bombard } from '../campaign/fights/bombard';
import { openFight } from '../campaign/fights/field';
import { dayNumber } from '../campaign/fights/gun-state';
import { comeAbout } from '../campaign/fights/sea';
import { callOut, storm } from '../campaign/fights/storm';
import { command, type Handlers } from './handler';

export const siegeHandlers: Handlers<typeof siegeCalls> = {
  'fights.bombard': command(function* (draft, input) {
    const field = openFight(draft, input.id);
    return done(`Bombard on day ${dayNumber(field.fight)}`, yield* bombard(field, input));
  }),

  'fights.storm': command((draft, input) => {
    const field = openFight(draft, input.id);
    const combatantIds = storm(field, input).map(({ id }) => id);
    return done(`Storm ${field.nameOf(field.get(input.breachId))}`, { combatantIds });
  }),

  'fights.callOut': command((draft, { id, strongholdId, men }) =>
    done('Call out the garrison', { combatantId: callOut(openFight(draft, id), strongholdId, men).id }),
  ),

  'fights.comeAbout': command((draft, { id, combatantId, side }) => {
    const field = openFight(draft, id);
    const ship = field.get(combatantId);
    comeAbout(field, ship, side);
    return done(`Bring ${field.nameOf(ship)} about`);
  }),
};
