import type { BatteryListing, BatteryView, PostView } from '../../../shared/contract/batteries';
import { coin, count, number, roundGold, weight } from '../../../shared/format';
import { groupBy, sumOf } from '../../../shared/lists';
import type { Battery, Post } from '../../../shared/model/battery';
import type { Provenance, Stat } from '../../../shared/totals';
import { copper, gold, nearest } from '../../../shared/units';
import { burstChance } from '../../rules/bursting';
import { crewHands, crewWage, tradeOf, usualWage } from '../../rules/crews';
import { figure, horsesFor, weightOf } from '../../rules/figures';
import { loadText } from '../../rules/firing/load-text';
import { shotsInMagazine } from '../../rules/firing/magazine';
import { lookOf } from '../../rules/look';
import type { Piece } from '../../rules/piece';
import { costOfShot, priceOf } from '../../rules/prices';
import { reloadRounds } from '../../rules/reloading';
import { DM, HOUSE } from '../../rules/sources';
import { weakest } from '../../rules/stats';
import { atLocalPrices } from '../../rules/stores/market';
import { shotsLeft } from '../../rules/supplies';
import { plain, total } from '../../rules/totals';
import { pieceOf, type Campaign } from '../campaign';
import { aimer, fightOfBattery, unfit } from './posts';

type Manned = Post & { piece: Piece };

export function listingOf(campaign: Campaign, { id, name, foe, posts }: Battery): BatteryListing {
  return { id, name, foe, gunIds: posts.map(({ gunId }) => gunId), fightId: fightOfBattery(campaign, id)?.id ?? null };
}

function progressOf({ crew, piece: { pattern, rules } }: Manned): string {
  if (crew.drillDays !== null) return `${crew.drillDays} of ${count(rules.crew.drillDays.value, 'day')} of drill`;
  const shots = crew.safeShots[pattern.id];
  return shots ? `${shots} of ${count(rules.crew.safeShots.value, 'safe shot')}` : '';
}

function postView(campaign: Campaign, foe: boolean, post: Manned): PostView {
  const { gunId, crew, load, piece } = post;
  const hands = crewHands(crew, piece.pattern.id);
  return {
    gunId,
    name: piece.gun.name,
    patternName: piece.pattern.name,
    look: lookOf(piece),
    unfit: unfit(piece),
    crew,
    leastCrew: figure(piece, 'minCrew'),
    mostCrew: figure(piece, 'maxCrew'),
    experienced: hands.experienced,
    progress: hands.experienced ? '' : progressOf(post),
    aimedBy: aimer(campaign, piece)?.name ?? null,
    usualWageCp: crew.playerCharacters ? 0 : usualWage(piece),
    reload: reloadRounds(piece, crew.men, load),
    burst: burstChance(piece, hands, load),
    load,
    loadText: loadText(load),
    shotsLeft: foe ? null : shotsLeft(campaign.stores, piece, load),
  };
}

/** A sum over the guns, with a term for each pattern. */
function summed(
  label: string,
  posts: Manned[],
  of: (post: Manned) => [value: number, ...from: Provenance[]],
  text: (value: number) => string,
): Stat {
  const { value, terms } = total(
    [...groupBy(posts, ({ piece }) => piece.pattern)].map(([pattern, like]) => {
      const parts = like.map(of);
      const sum = sumOf(parts, ([part]) => part);
      const name = like.length > 1 ? `${pattern.name} ×${like.length}` : pattern.name;
      return plain(name, nearest(sum, 1000), weakest(parts.flatMap(([, ...from]) => from)));
    }),
  );
  return { key: label, label, text: text(value), terms, ...weakest(terms) };
}

function statsOf(campaign: Campaign, foe: boolean, posts: Manned[]): Stat[] {
  const { hauling, pay } = campaign.rules;
  const rules = atLocalPrices(campaign);
  const fit = posts.filter(({ piece }) => !unfit(piece));
  const opened = ({ value, terms }: ReturnType<typeof total>): [number, ...Provenance[]] => [value, ...terms];
  const gp = (value: number): string => roundGold(copper(value));
  const wage = ({ piece, crew }: Manned): [number, Provenance] => [
    gold(crewWage(piece, crew)),
    crew.wageCp === null ? pay[tradeOf(piece)] : DM,
  ];
  const shots = foe ? null : shotsInMagazine(campaign.stores, fit);
  const magazine = shots === null ? 'Not counted' : count(shots, 'shot');
  return [
    summed('Cost', fit, ({ piece }) => opened(priceOf(piece)), gp),
    summed('Weight', fit, ({ piece }) => opened(weightOf(piece)), weight),
    summed('Horses', fit, ({ piece }) => [horsesFor(piece), hauling.perHorse], number),
    summed('Men', posts, ({ crew }) => [crew.men, DM], number),
    summed('Pay a month', posts, wage, (value) => coin(copper(value))),
    summed('A volley', fit, ({ piece, load }) => opened(costOfShot({ ...piece, rules }, load)), gp),
    { key: 'magazine', label: 'Magazine', text: magazine, ...HOUSE },
  ];
}

export function batteryView(campaign: Campaign, battery: Battery): BatteryView {
  const posts = battery.posts.map((post) => ({ ...post, piece: pieceOf(campaign, post.gunId) }));
  return {
    ...listingOf(campaign, battery),
    stats: statsOf(campaign, battery.foe, posts),
    posts: posts.map((post) => postView(campaign, battery.foe, post)),
  };
}
