import type { Parsed } from '../../../shared/contract';
import type { Told } from '../../../shared/contract/shots';
import type { Decision } from '../../../shared/model/shot';
import { Refusal } from '../../../shared/result';
import { weaponKind } from '../../../shared/weapon-kinds';
import { rollClub } from '../../rules/firing/club';
import { spokenName } from '../../rules/firing/subjects';
import type { GunSpec } from '../../rules/gun-spec';
import type { Shooter } from '../../rules/hitting';
import { specOf } from '../campaign';
import type { Draft } from '../draft';
import { settle } from './aims';
import { worked } from './discharge';
import { isCreature, openFight, type OpenField } from './field';
import { decisionOf, gunnerIn, gunStateOf } from './gun-state';
import { standingText, subjectOf } from './naming';
import { firerOf } from './quick-fire';
import { bodyOf } from './sighting';
import { tell, type Telling } from './telling';
import { woundAndTell } from './wounds';

function swing(
  draft: Draft,
  spec: GunSpec,
  shooter: Shooter,
  blow: { armorClass: number; mounted: boolean; decision?: Decision },
  target: string,
): Telling & { damage: number | null } {
  const { damage, ...working } = worked(draft, () => {
    const rolled = rollClub(spec, shooter, blow, draft.dice);
    return {
      ...rolled,
      title: `${spec.gun.name}, as a club, ${rolled.damage ? `hits: ${rolled.damage} damage` : 'misses'}`,
    };
  });
  const text = `The butt of ${spokenName(spec)} ${damage ? 'cracks down on' : 'swings wide of'} ${target}.`;
  return { damage, text, secret: `${working.title}.`, gunIds: [spec.gun.id], workings: [working] };
}

function clubInFight(field: OpenField, { gunId, mounted, decisions }: Parsed<'shots.club'>): Told {
  const gun = gunStateOf(field, gunId);
  const { target, bearer } = gun;
  const unable = gun.hindrances.find(({ kind }) => kind === 'fallen');
  if (unable) throw new Refusal('not-allowed', `${field.nameOf(bearer)} cannot strike (${unable.text.toLowerCase()}).`);
  if (!target || !isCreature(target)) throw new Refusal('not-allowed', 'Give it a creature for a target first.');
  const blow = {
    armorClass: bodyOf(field, target).armorClass,
    mounted,
    decision: decisionOf(gun.fightGun, decisions[gunId]),
  };
  const { shooter } = gunnerIn(field, gun);
  const { damage, ...telling } = swing(field.campaign, gun.spec, shooter, blow, subjectOf(field, target).spoken);
  const falls = damage ? woundAndTell(field, target, { points: damage }) : [];
  bearer.hidden = false;
  settle(field);
  return tell(field.campaign, field.fight, {
    ...telling,
    text: [telling.text, ...(target.hidden ? [] : falls)].join(' '),
    secret: `${telling.secret} ${standingText(field, target)}`,
  });
}

/** A blow with the butt of a pistol. */
export function clubWith(draft: Draft, input: Parsed<'shots.club'>): Told {
  const { gunId, fightId, firer, armorClass, mounted, decisions } = input;
  const spec = specOf(draft, gunId);
  const { name, status } = spec.gun;
  if (!weaponKind(spec.pattern).pistol) throw new Refusal('not-allowed', `${name} is no pistol.`);
  if (status !== 'held' && status !== 'troop') throw new Refusal('not-allowed', `${name} is not in the armory.`);
  if (fightId !== undefined) return clubInFight(openFight(draft, fightId), input);
  const blow = { armorClass, mounted, decision: decisions[gunId] };
  return tell(draft, null, swing(draft, spec, firerOf(draft, spec, firer).shooter, blow, 'the target'));
}
