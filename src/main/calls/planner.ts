import type { plannerCalls } from '../../shared/contract/planner';
import { LIMITS, TOO_MANY } from '../../shared/limits';
import { sumOf } from '../../shared/lists';
import { USUAL_LOAD } from '../../shared/model/load';
import { Refusal } from '../../shared/result';
import { copper } from '../../shared/units';
import { siegeBrief } from '../planner/brief';
import { cancel, work } from '../planner/sums';
import { saveSheet } from '../print/output';
import { experiencedWith } from '../rules/crews';
import { inBookOrder } from '../rules/patterns/catalog';
import { priceOf } from '../rules/prices';
import { editBatteryGun, makeBattery } from '../campaign/batteries/battery-guns';
import { patternsInPlay, specOf } from '../campaign/campaign';
import { done } from '../campaign/draft';
import { command, query, task, type Handlers } from './handler';
import { handsOf } from '../campaign/holders';
import { addGuns } from '../campaign/new-guns';
import { stockOutfit } from '../campaign/outfit';
import { fewEnough, ownedOffers, shopOffers } from '../campaign/planning/offers';
import { atMarket, freshGround, siegeQuestion, spanOf, standingStructures } from '../campaign/planning/siege-question';
import { asItStands, shoringAt, standingParts } from '../campaign/planning/structure';
import { Field } from '../campaign/fights/field';
import { runningFights } from '../campaign/running-fights';
import { pay } from '../campaign/treasury';
import { mention } from '../rules/mentions';
import { tidied } from '../rules/patterns/sense';

export const plannerHandlers: Handlers<typeof plannerCalls> = {
  'planner.choices': query((campaign) => ({
    batteries: campaign.batteries.all().map(({ id, name }) => ({ id, name })),
    fights: runningFights(campaign).map((fight) => {
      const field = new Field(campaign, fight);
      const targets = standingStructures(field).map((one) => ({ id: one.id, name: field.nameOf(one) }));
      return { id: fight.id, name: fight.name, targets };
    }),
    parts: standingParts(campaign),
    shots: campaign.rules.siege.shots.value,
    emplacing: campaign.rules.fussy.emplacing.value,
  })),

  'planner.forecast': query((campaign, { asker, ...siege }) => work('forecast', siegeQuestion(campaign, siege), asker)),

  'planner.whatIfs': query((campaign, { asker, together, ...siege }) =>
    work('whatIfs', { ...siegeQuestion(campaign, siege), together }, asker),
  ),

  'planner.brief': task(async ({ library, desktop }, { together, ...siege }) => {
    const question = siegeQuestion(library.campaign, siege);
    const [forecast, whatIfs] = await Promise.all([
      work('forecast', question),
      work('whatIfs', { ...question, together }),
    ]);
    return saveSheet(desktop, siegeBrief(forecast, whatIfs));
  }),

  'planner.suggest': query((stored, { from, gp, men, enough, experienced, asker, ...asked }) => {
    const campaign = atMarket(stored);
    const structure = asItStands(campaign, asked.structure);
    const offers = fewEnough((from === 'shop' ? shopOffers : ownedOffers)(campaign, structure, experienced));
    const span = spanOf(
      campaign,
      freshGround(campaign, structure.points),
      asked,
      shoringAt(campaign, structure.partId),
    );
    return work('suggest', { ...offers, ...span, men, enough, cp: copper(gp) }, asker);
  }),

  'planner.muster': command((draft, { name, guns, experienced, overrule }) => {
    if (sumOf(guns, ({ count }) => count) > LIMITS.batteryGuns) {
      throw new Refusal('limit', TOO_MANY.batteryGuns, 'guns');
    }
    const sections = guns.map(({ patternId, count, men, gunIds }) => {
      const bought = gunIds.length ? [] : addGuns(draft, draft.patterns.get(patternId), count);
      return { men, bought, gunIds: [...gunIds, ...bought.map(({ id }) => id)] };
    });
    const bought = sections.flatMap((section) => section.bought);
    if (bought.length) {
      const cp = sumOf(bought, (gun) => priceOf(specOf(draft, gun)).cp);
      pay(draft, cp, { text: `Bought ${mention(bought)} for ${name}.`, gunIds: bought.map(({ id }) => id) }, overrule);
      stockOutfit(draft, bought);
    }
    const { id } = makeBattery(
      draft,
      name,
      sections.flatMap(({ gunIds }) => gunIds),
    );
    for (const { men, gunIds } of sections) {
      for (const gunId of gunIds) {
        const batteryGun = editBatteryGun(draft, id, gunId);
        const { patternId } = draft.guns.get(gunId);
        batteryGun.load = { ...USUAL_LOAD };
        batteryGun.crew = { ...(experienced ? experiencedWith(batteryGun.crew, patternId) : batteryGun.crew), men };
      }
    }
    return done(`Form ${name}`, { id });
  }),

  'planner.gun': query((campaign, { gun, shots, experienced, asker }) => {
    const spec = specOf(campaign, gun);
    const own = handsOf(campaign, spec.gun);
    return work('gunOdds', { spec, shots, hands: { ...own, experienced: experienced ?? own.experienced } }, asker);
  }),

  'planner.balance': query((stored, { pattern: draft, crews, all, asker }) => {
    const campaign = atMarket(stored);
    const shown = all ? inBookOrder(campaign.patterns.all()) : patternsInPlay(campaign);
    const patterns = shown.filter(({ id }) => id !== draft?.id);
    const catapult = campaign.patterns.get('heavy-catapult');
    return work('balance', { rules: campaign.rules, patterns, catapult, draft: draft && tidied(draft), crews }, asker);
  }),

  'planner.cancel': task((_, { asker }) => {
    cancel(asker);
    return null;
  }),
};
