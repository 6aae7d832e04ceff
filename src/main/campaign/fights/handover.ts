import type { Draft } from '../draft';
import { findPerson } from '../holders';
import { fightsOfPerson } from '../running-fights';
import { idleGuns, spreadOut } from './aims';
import { enlistPeople } from './enlist';
import { batteryIdOf, isCreature, openFight } from './field';

/** Someone who is in a fight takes up the guns that have come to him. One that was in it is as loaded as it was. */
export function takeUpGuns(draft: Draft, holder: string | undefined): void {
  const person = holder ? findPerson(draft, holder) : undefined;
  if (!person) return;
  for (const { id } of fightsOfPerson(draft, person.id)) {
    const field = openFight(draft, id);
    const taker = field.fight.combatants.find((one) => one.kind === 'person' && one.personId === person.id);
    if (!taker) continue;
    for (const station of field.fight.stations) {
      const from = field.get(station.combatantId);
      const his = draft.guns.get(station.gunId).holderId === person.id;
      if (!his || from === taker || !isCreature(from) || batteryIdOf(station)) continue;
      Object.assign(station, {
        combatantId: taker.id,
        member: 0,
        targetId: null,
        laidOn: null,
        yards: null,
        spread: {},
      });
    }
    enlistPeople(field, [person], taker);
    spreadOut(
      field,
      idleGuns(field).filter(({ bearer }) => bearer === taker),
    );
  }
}
