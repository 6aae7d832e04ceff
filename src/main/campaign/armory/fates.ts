import { BEFALLS, type Fate } from '../../../shared/fates';
import { coin, list } from '../../../shared/format';
import { STATUS } from '../../../shared/labels';
import { LIMITS } from '../../../shared/limits';
import { sumOf } from '../../../shared/lists';
import type { Gun } from '../../../shared/model/gun';
import { Refusal } from '../../../shared/result';
import { done, removal, type Done, type Draft } from '../draft';
import { requireRoom } from '../room';
import { holderOf, personNamed } from '../holders';
import { gunsNamed } from '../new-guns';
import { leaveWrecks } from '../platforms/wrecks';
import { stageOnCapture } from '../players/stages';
import { transact } from '../treasury';
import { leaveBatteries, leaveQueues } from './ties';
import { mention, mentionPerson } from '../../rules/mentions';

/** Gives `Margery (copy)`, then `Margery (copy 2)`: a name that neither these guns nor an earlier copy has. */
function copyNamer(guns: readonly Gun[]): (name: string) => string {
  const taken = new Set(guns.map(({ name }) => name));
  const tried = new Map<string, number>();
  return (name) => {
    const stem = name.replace(/ \(copy( \d+)?\)$/, '');
    for (let nth = (tried.get(stem) ?? 0) + 1; ; nth++) {
      const mark = nth === 1 ? ' (copy)' : ` (copy ${nth})`;
      const made = stem.slice(0, LIMITS.nameLength - mark.length) + mark;
      if (taken.has(made)) continue;
      tried.set(stem, nth);
      taken.add(made);
      return made;
    }
  };
}

function idsOf(guns: Gun[]): string[] {
  return guns.map((gun) => gun.id);
}

/** Those of the guns that a deed can befall. The rest are passed over. */
function able(draft: Draft, ids: string[], fate: Fate, deed: string): Gun[] {
  const guns = ids.map((id) => draft.guns.get(id));
  const fit = guns.filter((gun) => BEFALLS[fate].includes(gun.status));
  if (fit.length > 0) return fate === 'duplicate' ? fit : fit.map((gun) => draft.guns.edit(gun.id));
  const why = list([...new Set(guns.map((gun) => STATUS[gun.status].toLowerCase()))]);
  throw new Refusal('not-allowed', `${gunsNamed(guns)} cannot be ${deed} while ${why}.`);
}

export function transfer(draft: Draft, ids: string[], to: { holder?: string; place?: string }): Done<null> {
  const holder = to.holder ? personNamed(draft, to.holder) : undefined;
  const guns = able(draft, ids, 'transfer', 'handed over or moved');
  const handed = to.holder === undefined ? [] : guns.filter((gun) => gun.holderId !== (holder?.id ?? null));
  const moved = to.place === undefined ? [] : guns.filter((gun) => gun.place !== to.place);
  const from = handed.length === 1 && handed[0] ? holderOf(draft, handed[0]) : undefined;
  if (handed.length > 0) {
    const text = holder
      ? `${mention(handed)} passed ${from ? `from ${mentionPerson(from)} ` : ''}to ${mentionPerson(holder)}.`
      : `${mention(handed, 'was')} given up${from ? ` by ${mentionPerson(from)}` : ''}.`;
    draft.log({ text, gunIds: idsOf(handed) });
  }
  if (moved.length > 0 && to.place)
    draft.log({ text: `${mention(moved, 'was')} moved to ${to.place}.`, gunIds: idsOf(moved) });
  for (const gun of handed) gun.holderId = holder?.id ?? null;
  for (const gun of moved) gun.place = to.place ?? '';
  return done(`${handed.length > 0 ? 'Transfer' : 'Move'} ${gunsNamed(guns)}`);
}

/** Like a lost gun, it keeps its last holder and place, to go back to if it is recovered. */
export function sell(draft: Draft, ids: string[], cp: number, buyer: string): Done<null> {
  const guns = able(draft, ids, 'sell', 'sold');
  for (const gun of guns) gun.status = 'sold';
  const text = `${mention(guns, 'was')} sold${buyer && ` to ${buyer}`} for ${coin(cp)}.`;
  transact(draft, cp, { text, gunIds: idsOf(guns), notable: true });
  return done(`Sell ${gunsNamed(guns)}`);
}

export function lose(draft: Draft, ids: string[], how: string): Done<null> {
  const guns = able(draft, ids, 'lose', 'lost');
  for (const gun of guns) gun.status = 'lost';
  const text = `${mention(guns, 'was')} lost${how && `: ${how.replace(/\.$/, '')}`}.`;
  draft.log({ text, gunIds: idsOf(guns), notable: true });
  return done(`Lose ${gunsNamed(guns)}`);
}

/** Whichever side takes it, the gun stays in play, but its old crew and gunsmith no longer have it. */
export function capture(draft: Draft, ids: string[], captorName: string, place: string): Done<null> {
  const guns = able(draft, ids, 'capture', 'captured');
  const captor = personNamed(draft, captorName);
  const from = guns.length === 1 && guns[0] ? holderOf(draft, guns[0]) : undefined;
  leaveBatteries(draft, idsOf(guns));
  leaveQueues(draft, idsOf(guns));
  for (const gun of guns)
    Object.assign(gun, { status: 'held', stage: stageOnCapture(gun), holderId: captor.id, place: place || gun.place });
  const whence = from && from.id !== captor.id ? ` from ${mentionPerson(from)}` : '';
  draft.log({
    text: `${mention(guns, 'was')} captured${whence} by ${mentionPerson(captor)}.`,
    gunIds: idsOf(guns),
    notable: true,
  });
  return done(`Capture ${gunsNamed(guns)}`);
}

export function recover(draft: Draft, ids: string[]): Done<null> {
  const guns = able(draft, ids, 'recover', 'recovered');
  for (const gun of guns) gun.status = 'held';
  leaveWrecks(draft, idsOf(guns));
  draft.log({ text: `${mention(guns, 'was')} recovered.`, gunIds: idsOf(guns), notable: true });
  return done(`Recover ${gunsNamed(guns)}`);
}

/** A copy has the same build, condition and secrets, and a history of its own. */
export function duplicate(draft: Draft, ids: string[]): Done<{ ids: string[] }> {
  const originals = able(draft, ids, 'duplicate', 'copied');
  requireRoom(draft, originals.length);
  // A name that the players see must not count the guns that they have not.
  const all = draft.guns.all();
  const [known, secret] = [copyNamer(all.filter(({ stage }) => stage === 'known')), copyNamer(all)];
  const copies = originals.map((gun) => {
    const name = (gun.stage === 'known' ? known : secret)(gun.name);
    return draft.guns.put({ ...gun, id: draft.newId(), name, status: 'held' });
  });
  draft.log({ text: `${mention(copies)} entered the armory.`, gunIds: idsOf(copies) });
  return done(`Duplicate ${gunsNamed(originals)}`, { ids: idsOf(copies) });
}

/** For a gun that should never have been. What the log says of it stays, and a commission is repaid. */
export function remove(draft: Draft, ids: string[]): Done<null> {
  const name = gunsNamed(ids.map((id) => draft.guns.get(id)));
  const gone = new Set(ids);
  const commissions = draft.jobs.all().filter(({ kind, gunId }) => kind === 'build' && gone.has(gunId));
  if (commissions.length > 0) {
    const paid = sumOf(commissions, ({ cp }) => cp);
    const ordered = mention(commissions.map(({ gunId }) => draft.guns.get(gunId)));
    transact(draft, paid, { text: `The commission of ${ordered} was cancelled.` });
  }
  leaveBatteries(draft, ids);
  leaveQueues(draft, ids);
  for (const id of ids) draft.guns.remove(id);
  return removal('Remove', name);
}
