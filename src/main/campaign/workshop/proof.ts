import type { ProofQuote } from '../../../shared/contract/smiths';
import { count, list } from '../../../shared/format';
import { USUAL_LOAD, type Load } from '../../../shared/model/load';
import { Refusal } from '../../../shared/result';
import type { Total } from '../../../shared/totals';
import { burstChance } from '../../rules/bursting';
import { isInert } from '../../rules/firing/aiming';
import { statOf } from '../../rules/sources';
import { drawShot, lacking } from '../../rules/supplies';
import { countSafeShots } from '../../rules/wear';
import { specOf, type Campaign } from '../campaign';
import { done, type Done, type Draft } from '../draft';
import { batteryOf, handsOf } from '../holders';
import { gunsNamed } from '../new-guns';
import { workable } from '../smiths/orders';
import { mention } from '../../rules/mentions';

const PROOF_LOAD: Load = { ...USUAL_LOAD, train: true };

function proofChance(campaign: Campaign, gunId: string): Total {
  const spec = specOf(campaign, gunId);
  return burstChance(spec, handsOf(campaign, spec.gun), PROOF_LOAD);
}

export function quoteProof(campaign: Campaign, gunIds: string[]): ProofQuote {
  const { guns, leftOut } = workable(campaign, gunIds);
  const [first] = guns;
  const quote = { count: guns.length, leftOut: leftOut.trim() };
  if (!first || guns.length > 1) return { ...quote, lone: null };
  const { value, terms } = proofChance(campaign, first.id);
  const risk = statOf('burst', 'Chance of bursting', `${value}%`, terms);
  return { ...quote, lone: { id: first.id, name: first.name, risk } };
}

/** A proof is not hurried, so a misfire is simply primed again. */
function proofOne(draft: Draft, id: string, overrule: boolean): string {
  const spec = specOf(draft, draft.guns.edit(id));
  const { gun, rules } = spec;
  const stores = batteryOf(draft, id)?.battery.foe ? null : draft.stores;
  const lack = lacking(stores, spec, PROOF_LOAD);
  const warnings = [
    ...(isInert(rules, draft.header.powderPlaces, gun.place) ? [`Powder does not work where ${gun.name} is.`] : []),
    ...(lack ? [`${gun.name} has ${lack}.`] : []),
  ];
  if (warnings.length > 0 && !overrule) throw new Refusal('needs-overrule', warnings.join(' '));
  if (!lack) drawShot(stores, spec, PROOF_LOAD);

  const chance = proofChance(draft, id);
  const firstDie = draft.dice.rolled.length;
  gun.wrecked = draft.dice.under(id, 'burst', chance.value);
  if (gun.wrecked) gun.shots += 1;
  else countSafeShots(gun, 1, rules);
  const text = gun.wrecked
    ? `${mention(gun)} burst at proof. No one was hurt.`
    : `${mention(gun)} stood its proof shot.`;
  const totals = [{ label: 'Chance of bursting', ...chance }];
  const workings = [{ title: gun.name, totals, dice: draft.dice.rolled.slice(firstDie) }];
  draft.log({ text, gunIds: [id], notable: true, workings });
  return text;
}

const MOST_NAMED = 5;

export function proofFire(draft: Draft, gunIds: string[], overrule = false): Done<{ text: string; burst: boolean }> {
  const { guns, leftOut } = workable(draft, gunIds);
  const lines = guns.map(({ id }) => proofOne(draft, id, overrule));
  const burst = guns.filter(({ id }) => draft.guns.get(id).wrecked).map(({ name }) => name);
  const lost = burst.length > MOST_NAMED ? count(burst.length, 'gun') : list(burst);
  const summary = `${count(guns.length - burst.length, 'gun')} stood the proof${lost && `; ${lost} burst, hurting no one`}.`;
  return done(`Test-fire ${gunsNamed(guns)}`, {
    text: (lines.length === 1 ? lines[0] : summary) + leftOut,
    burst: burst.length > 0,
  });
}
