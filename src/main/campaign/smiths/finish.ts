import { list, number } from '../../../shared/format';
import { JOB_DONE, TRAIT } from '../../../shared/labels';
import type { Smith } from '../../../shared/model/smith';
import type { CareKind } from '../../../shared/terms';
import { alloyRule, type GunSpec } from '../../rules/gun-spec';
import { careFor, hiddenIn, type Hidden } from '../../rules/smiths/care';
import { term } from '../../rules/totals';
import { shownWear } from '../../rules/wear';
import { specOf } from '../campaign';
import type { Draft } from '../draft';
import { transact } from '../treasury';
import { mention } from '../../rules/mentions';

function inWords(spec: GunSpec, things: Hidden[]): string {
  const named = (thing: Hidden): string => {
    if (thing === 'alloy') return `a ${alloyRule(spec)?.label.toLowerCase()}`;
    const article = thing === 'soundMetal' ? '' : thing === 'airHole' ? 'an ' : 'a ';
    return article + TRAIT[thing].toLowerCase();
  };
  return list(things.map(named));
}

export interface CareDone {
  gunId: string;
  kind: CareKind;
  cp: number;
  /** Null for a town smith. */
  smith: Smith | null;
  day: number;
}

/** Does the work, pays for it and logs it. Gives the line that players may read. */
export function finishCare(draft: Draft, { gunId, kind, cp, smith, day }: CareDone): { text: string; found: boolean } {
  const spec = specOf(draft, draft.guns.edit(gunId));
  const { gun } = spec;
  const skill = smith?.skill ?? draft.rules.smith.town.value;
  const firstDie = draft.dice.rolled.length;
  const found = careFor(spec, kind, skill, draft.dice);
  const dice = draft.dice.rolled.slice(firstDie);
  const missed = kind === 'refit' ? [] : hiddenIn(gun);
  const outcome = {
    service: '',
    examine: ' and found nothing new',
    refit: `, bringing its wear down to ${number(shownWear(gun.wearParts))}`,
  }[kind];
  const text = `${smith?.name ?? 'A town smith'} ${JOB_DONE[kind]} ${mention(gun)}${
    found.length ? ` and found ${inWords(spec, found)}` : outcome
  }.`;
  const { finds } = draft.rules.skill[skill];
  transact(draft, -cp, {
    text,
    day,
    gunIds: [gunId],
    ...((kind === 'refit' || found.length > 0) && { notable: true }),
    ...(missed.length > 0 && { secret: `The search missed ${inWords(spec, missed)}.` }),
    ...(dice.length > 0 && {
      workings: [{ title: gun.name, totals: [{ label: 'Search', value: finds.value, terms: [term(finds)] }], dice }],
    }),
  });
  return { text, found: found.length > 0 };
}
