import type { smithCalls } from '../../shared/contract/smiths';
import { SKILL } from '../../shared/labels';
import { Refusal } from '../../shared/result';
import { copper } from '../../shared/units';
import { Dice } from '../rules/dice';
import { smithSketch } from '../rules/lore/names';
import { remove } from '../campaign/armory/fates';
import { done, removal } from '../campaign/draft';
import { command, query, type Handlers } from './handler';
import { gunsNamed } from '../campaign/new-guns';
import { smithStats, smithViews, townBench } from '../campaign/smiths/benches';
import { dueGuns, orderCare, quoteCare, workable } from '../campaign/smiths/orders';
import { hiredSmith, hiredSmiths, queueOf } from '../campaign/smiths/queues';
import { proofFire, quoteProof } from '../campaign/workshop/proof';
import { mention } from '../rules/mentions';

const agreed = (wageGp: number | undefined): number | null => (wageGp === undefined ? null : copper(wageGp));

export const smithHandlers: Handlers<typeof smithCalls> = {
  'smiths.list': query((campaign) => hiredSmiths(campaign).map(({ id, name }) => ({ id, name }))),
  'smiths.benches': query((campaign) => ({
    smiths: smithViews(campaign),
    town: townBench(campaign),
    due: dueGuns(campaign).length,
  })),
  'smiths.suggest': query((_, { seed }) => smithSketch(Dice.seeded(seed))),
  'smiths.quote': query(({ rules }, terms) => smithStats({ ...terms, wageCp: agreed(terms.wageGp) }, rules)),

  'smiths.hire': command((draft, { wageGp, ...terms }) => {
    const id = draft.newId();
    draft.smiths.put({ ...terms, id, wageCp: agreed(wageGp), hiredDay: draft.header.day, dismissed: false });
    draft.log({ text: `${terms.name}, ${SKILL[terms.skill].toLowerCase()} gunsmith, was hired.` });
    return done(`Hire ${terms.name}`, { id });
  }),

  'smiths.change': command((draft, { id, wageGp, ...terms }) => {
    hiredSmith(draft, id);
    Object.assign(draft.smiths.edit(id), terms, { wageCp: agreed(wageGp) });
    return done(`Edit ${terms.name}`, { id });
  }),

  'smiths.dismiss': command((draft, { id }) => {
    const { name } = hiredSmith(draft, id);
    // A gun that is paid for must still arrive.
    for (const job of queueOf(draft, id)) if (job.kind === 'build') draft.jobs.edit(job.id).smithId = null;
    if (queueOf(draft, id).length > 0) draft.smiths.edit(id).dismissed = true;
    else draft.smiths.remove(id);
    draft.log({ text: `${name} was dismissed.` });
    return removal('Dismiss', name);
  }),

  'jobs.hasten': command((draft, { id }) => {
    const job = draft.jobs.edit(id);
    job.rank = (queueOf(draft, job.smithId)[0]?.rank ?? 0) - 1;
    return done(`Put ${draft.guns.get(job.gunId).name} first`);
  }),

  'jobs.cancel': command((draft, { id }) => {
    const { kind, gunId } = draft.jobs.get(id);
    const { name, status } = draft.guns.get(gunId);
    if (kind === 'build' && status === 'ordered') remove(draft, [gunId]);
    else draft.jobs.remove(id);
    return removal('Cancel', `the work on ${name}`);
  }),

  'care.quote': query(quoteCare),
  'care.order': command(orderCare),

  'care.clean': command((draft, { gunIds }) => {
    const { guns, leftOut } = workable(draft, gunIds);
    const fouled = guns.filter((gun) => gun.shotsSinceCleaning > 0);
    if (fouled.length === 0)
      throw new Refusal('not-allowed', `${gunsNamed(guns)} ${guns.length > 1 ? 'are' : 'is'} clean already.`);
    for (const { id } of fouled) draft.guns.edit(id).shotsSinceCleaning = 0;
    const text = `${mention(fouled, 'was')} cleaned.`;
    draft.log({ text, gunIds: fouled.map(({ id }) => id) });
    return done(`Clean ${gunsNamed(fouled)}`, { text: text + leftOut });
  }),

  'care.proofQuote': query((campaign, { gunIds }) => quoteProof(campaign, gunIds)),
  'care.proof': command((draft, { gunIds, overrule }) => proofFire(draft, gunIds, overrule)),
};
