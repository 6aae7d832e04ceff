import type { ForecastLine } from '../../../shared/contract/planner';
import { MATERIAL } from '../../../shared/labels';
import type { Load } from '../../../shared/model/load';
import type { Decision } from '../../../shared/model/shot';
import type { Band, Material, Size } from '../../../shared/terms';
import type { Term } from '../../../shared/totals';
import { burstChance } from '../bursting';
import { siegeValue } from '../damage';
import { powderOf } from '../figures';
import { attackOn, outOfRange, yardsTo, type SightedStructure } from '../firing/aiming';
import { scheduleOf, type Days, type Schedule } from '../firing/schedule';
import { mischances, type Gunner } from '../firing/shot';
import { hitChance } from '../hitting';
import { misfireChance } from '../misfiring';
import type { GunSpec } from '../gun-spec';
import { needsPowder } from '../loads';
import { roundsDue } from '../platforms/bombardment';
import { spentInFiring } from '../prices';
import { reloadRounds } from '../reloading';
import { total } from '../totals';
import { countSafeShots, foulingSteps, gradeOf } from '../wear';
import { cadence, type OpeningState } from './cadence';
import type { Gunfire, ShotOdds } from './gun-course';

/** One gun, manned and laid on the structure. */
export interface ForecastGun extends Pick<Gunner, 'hands' | 'shooter' | 'men'> {
  spec: GunSpec;
  load: Load;
  sighted: SightedStructure;
  /** The DM's standing modifier or number needed. */
  decision?: Decision;
  /** Where it is not simply loaded and ready. */
  start?: Partial<OpeningState>;
  /** Since dawn, in a fight. */
  shotsToday?: number;
  /** A reason for which it takes no part, such as `wrecked`. */
  idle?: string;
  /** How those two would stand with a full crew, in a fight. */
  reinforced?: Pick<ForecastGun, 'start' | 'idle'>;
  /** It draws on the campaign's stores. */
  supplied?: boolean;
}

/** A siege that is reckoned in days. */
export interface Bombardment {
  /** The round in which the first day's light begins. */
  dawn: number;
  /** For each gun, in a day. */
  shots: number;
  /** The points that the garrison's workers can give back in a night. */
  shoring: number;
  /** What the wall has already lost on the first day. */
  lostToday: number;
}

/** What is the same for every gun. */
export interface Ground {
  round: number;
  days: Days;
  points: number;
  rain: boolean;
  inert: boolean;
  bombardment?: Bombardment;
}

export interface ForecastFire extends Gunfire {
  /** Why it does not fire, or null. */
  idle: string | null;
  /** What to say of it if it fires and does no harm. */
  harmless: string;
  /** Null where the men are too few to load it again, though they can fire what is in it. */
  reload: number | null;
  schedule: Schedule;
  start: OpeningState;
  /** In a bombardment, the rounds of each day's light at which it is due. */
  due: number[] | null;
  shot(index: number): ShotOdds & { misfire: number };
  /** `unfailing` leaves out misfires. */
  rounds(unfailing?: boolean): ReturnType<Gunfire['rounds']>;
  nextShot(): Pick<ForecastLine, 'toHit' | 'siege' | 'burst'>;
}

/** Guns that will fire alike, so that one sum serves them all. */
export interface LikeGuns {
  guns: [ForecastGun, ...ForecastGun[]];
  fire: ForecastFire;
}

/** What may really go down the barrel, with all about it that does not change from shot to shot. */
interface Loaded extends Pick<ShotOdds, 'powderLb' | 'cp'> {
  load: Load;
  chance: number;
  halves: number;
}

function loadings({ spec, hands, load: meant, sighted }: ForecastGun): Loaded[] {
  const { light, heavy } = mischances(spec, hands, meant);
  const loads: [Load, number][] = [
    [meant, 100 - light - heavy],
    [{ ...meant, charge: 'light' }, light],
    [{ ...meant, charge: 'heavy' }, heavy],
  ];
  return loads
    .filter(([, percent]) => percent > 0)
    .map(([load, percent]) => ({
      load,
      chance: percent / 100,
      halves: outOfRange(spec, sighted, load)
        ? 0
        : siegeValue(spec, sighted.material, load, yardsTo(sighted)).value * 2,
      powderLb: powderOf(spec, load).value,
      cp: spentInFiring(spec, load),
    }));
}

function whyIdle({ spec, men, sighted, load, idle }: ForecastGun, ground: Ground): string | null {
  if (idle) return idle;
  if (ground.inert && needsPowder(spec, load)) return 'useless where powder is inert';
  const range = outOfRange(spec, sighted, load);
  if (range) return range === 'too-far' ? 'out of range' : 'inside its least range';
  return men === 0 ? 'unmanned' : null;
}

function whyHarmless({ spec, sighted, load }: ForecastGun): string {
  const { laying } = spec.rules;
  if (siegeValue(spec, sighted.material, load).value > 0)
    return `beyond the ${laying.closeSiegeYd.value} yd at which walls fall`;
  if (siegeValue(spec, sighted.material).value > 0) return 'harmless with its load';
  return `harmless to ${MATERIAL[sighted.material].toLowerCase()}`;
}

/** How a gun will fire, by the rules that firing itself uses. Each shot is worked out when it is first asked for. */
export function gunfireOf(gun: ForecastGun, ground: Ground): ForecastFire {
  const { spec, hands, shooter, men, load, sighted, decision } = gun;
  const reload = reloadRounds(spec, men, load);
  const loads = loadings(gun);
  const worn: GunSpec = { ...spec, gun: { ...spec.gun } };
  const shots: (ShotOdds & { misfire: number })[] = [];

  let aim = { key: '', misfire: 0, hits: [0] };

  /** Only ranging in, wear and fouling change these, and they are too dear to work out for every shot. */
  function aimNow(): typeof aim {
    const rangedIn = shots.length > 0 || sighted.rangedIn;
    const key = `${rangedIn} ${gradeOf(worn)} ${foulingSteps(worn)}`;
    if (key === aim.key) return aim;
    const attacks = loads.map(({ load }) => attackOn(worn, shooter, { ...sighted, rangedIn }, load, decision));
    const hits = attacks.map((attack) => (attack ? hitChance(attack) : 1));
    return (aim = { key, hits, misfire: misfireChance(worn, ground.rain, load).value / 100 });
  }

  function shot(index: number): (typeof shots)[number] {
    while (shots.length <= index) {
      const { misfire, hits } = aimNow();
      const odds: (typeof shots)[number] = { burst: 0, hits: [], powderLb: 0, cp: 0, misfire };
      loads.forEach(({ load, chance, halves, powderLb, cp }, place) => {
        const burst = burstChance(worn, hands, load).value / 100;
        const hit = chance * (1 - burst) * (hits[place] ?? 0);
        odds.burst += chance * burst;
        odds.powderLb += chance * powderLb;
        odds.cp += chance * cp;
        if (halves > 0 && hit > 0) odds.hits.push({ halves, chance: hit });
      });
      shots.push(odds);
      countSafeShots(worn.gun, 1, spec.rules);
    }
    return shots[index] as (typeof shots)[number];
  }

  const { round, days } = ground;
  const schedule = scheduleOf(spec, reload, days);
  const { firedOn } = spec.gun;
  const start: OpeningState = { round, readyAt: round, freeIn: round, emptied: 0, firedOn, ...gun.start };
  return {
    idle: whyIdle(gun, ground),
    harmless: whyHarmless(gun),
    reload,
    halves: loads.map(({ halves }) => halves).filter(Boolean),
    schedule,
    start,
    due: ground.bombardment ? roundsDue(spec, ground.bombardment.shots) : null,
    shot,
    rounds: (unfailing) => cadence(spec, schedule, start, (fired) => (unfailing ? 0 : shot(fired).misfire)),
    nextShot() {
      const attack = attackOn(spec, shooter, sighted, load, decision);
      const against = (term: Term): Term => ({ ...term, value: -term.value });
      return {
        toHit: attack && total([...attack.needed.terms, ...attack.modifiers.terms.map(against)]),
        siege: siegeValue(spec, sighted.material, load, yardsTo(sighted)),
        burst: burstChance(spec, hands, load),
      };
    },
  };
}

/** A structure, as a gun at this range sees it. */
export function sightedStructure(material: Material, size: Size, range: number | Band): SightedStructure {
  return { kind: 'structure', material, size, range, movement: 'still' };
}
