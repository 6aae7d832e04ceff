import { fraction, signed, weight } from '../../shared/format';
import { MATERIAL } from '../../shared/labels';
import type { Pattern } from '../../shared/model/pattern';
import type { Block, Card, Figure } from '../../shared/paper';
import { MATERIALS, type Audience } from '../../shared/terms';
import type { Stat } from '../../shared/totals';
import { weaponKind } from '../../shared/weapon-kinds';
import { burstChance, GREEN, type Hands } from '../rules/bursting';
import { figure } from '../rules/figures';
import { inOneBreath, kindOf, traitWords } from '../rules/gun-words';
import { kitOf } from '../rules/kit';
import { standardSpec, type GunSpec } from '../rules/gun-spec';
import type { Rules } from '../rules/rulebook/rules';
import { buildWords, riskStats, statsToShow, withRain, worthStat } from '../rules/stats';
import { blanks, heading, line, present, prose, unbroken, upTo, type Maybe } from './blocks';
import { marked, marksFor, withMarks } from './marks';
import { crewSteps } from './crews';
import { engineNotes } from './engines';
import { chargeNote } from './reference/field';
import { blastNote, carriedTrack, shotsTrack, track, tracksOf } from './tracks';
import {
  drawnLook,
  type EntryCopy,
  type GunCopy,
  type KnownGun,
  type SeenGun,
  type TriedGun,
} from '../campaign/players/copy';

const EVENTS_SHOWN = 3;
/** The most letters under the rate that leave the burst room for its own in full. */
const ROOMY_ASIDE = 14;

function figureOf(stat: Stat | undefined, changes: Partial<Figure> = {}): Maybe<Figure> {
  return stat && { text: stat.text, aside: stat.aside, ...changes, label: marked(changes.label ?? stat.label, stat) };
}

function riskFigures(spec: GunSpec, hands: Hands, crowded: boolean): Maybe<Figure>[] {
  const [burst, misfire] = riskStats(spec, hands);
  const other = burstChance(spec, { ...hands, experienced: !hands.experienced }).value;
  const chance = burstChance(spec, hands).value;
  const differs = other !== chance;
  return [
    chance + other > 0 &&
      figureOf(burst, {
        aside: differs ? `${hands.experienced ? 'green' : crowded ? 'exp.' : 'experienced'} ${other}%` : undefined,
      }),
    figureOf(withRain(spec, misfire)),
  ];
}

/** The figures needed to fire a gun: rows of large ones, then lines of small. */
export function firingBlocks(spec: GunSpec, hands: Hands): Block[] {
  const { pattern, rules } = spec;
  const stats: Partial<Record<string, Stat>> = Object.fromEntries(
    [...statsToShow(spec), worthStat(spec)].map((stat) => [stat.key, stat]),
  );
  const said = (key: string, before = '', after = ''): Maybe<string> =>
    stats[key] && marked(unbroken(before + stats[key].text + after), stats[key]);
  const { medium, long } = rules.aim;
  const byBand = marked(`0 / ${signed(medium.value)} / ${signed(long.value)} to hit`, medium, long);
  const { siegeRoll, engine } = weaponKind(pattern);
  const banded = !siegeRoll && figure(spec, 'shortRange') > 0;
  const rows = [
    [figureOf(stats.damageSM), figureOf(stats.damageL), figureOf(stats.range, banded ? { aside: byBand } : {})],
    [
      figureOf(stats.rate, { label: 'Rate' }),
      figureOf(stats.crew),
      figureOf(stats.speed, { label: 'Speed' }),
      figureOf(stats.toHit),
      ...(spec.gun.wrecked
        ? [{ label: engine ? 'State' : 'Burst', text: 'Wrecked' }]
        : riskFigures(spec, hands, !!stats.crew && (!!stats.toHit || (stats.rate?.aside?.length ?? 0) > ROOMY_ASIDE))),
    ],
  ];
  // It goes on the shorter of the last two lines.
  const bore = said('caliberIn', '', ' bore');
  const siege = MATERIALS.map((key) => unbroken(`${MATERIAL[key].toLowerCase()} ${fraction(figure(spec, key))}`));
  return present<Block>([
    ...rows.map((row): Block => ({ type: 'figures', figures: present(row) })),
    stats.bands && line(marked(stats.bands.label, stats.bands), stats.bands.text),
    stats.siege && line(marked('Siege', stats.siege), siege.join(', ')),
    line('Load', said('powderLb', '', ' powder'), said('shotLb', '', ' shot'), !!stats.defensivePoints && bore),
    line(
      'Size',
      !stats.defensivePoints && bore,
      said('lengthIn'),
      said('weightLb'),
      said('worth', 'worth '),
      said('defensivePoints', 'defense '),
    ),
  ]);
}

export function reloadNote(spec: GunSpec): Maybe<Block> {
  const steps = crewSteps(spec);
  return weaponKind(spec.pattern).crewed && steps && line(marked('Reload', steps.from), steps.text);
}

function kitNote(spec: GunSpec): Maybe<Block> {
  const { items, weightLb, helper } = kitOf(spec);
  const gear = present([...items.map((item) => item.label), helper && 'a helper']);
  const weighs = spec.rules.tracking.supplies.value ? `; ${marked(unbroken(weight(weightLb)), ...items)}` : '';
  return items.length > 0 && line('Kit', inOneBreath(gear) + weighs);
}

function titled(title: Block, blocks: Maybe<Block>[]): Block[] {
  const body = present(blocks);
  return body.length > 0 ? [title, ...body] : [];
}

/** They go on the front where the drawing leaves room, as a small arm's does. */
function particulars(spec: GunSpec, holder: string | undefined): Maybe<Block>[] {
  const { place, alias, motto } = spec.gun;
  return [
    line('Build', inOneBreath(buildWords(spec))),
    line(holder ? 'Held by' : 'Kept at', holder, place),
    line('Known as', alias),
    motto && { type: 'text', voice: 'quote', text: `“${motto}”` },
  ];
}

function storyBlocks(spec: GunSpec, holder: string | undefined, events: EntryCopy[]): Block[] {
  const { gun } = spec;
  const dated = ({ when }: EntryCopy, text = ''): Maybe<Block> =>
    text.trim() && { type: 'text', voice: 'prose', lead: when, text, spare: true };
  return present<Block>([
    ...(weaponKind(spec.pattern).crewed ? particulars(spec, holder) : []),
    line('Found', traitWords(spec, true)),
    line('Maker', gun.maker, gun.mark && `marked ${gun.mark}`),
    ...titled(heading('Notes'), [prose(gun.description), prose(gun.notes)]),
    ...titled(
      heading('History'),
      events.map((entry) => dated(entry, entry.text)),
    ),
    ...titled({ type: 'heading', text: 'Secrets', danger: true }, [
      line('Hidden', traitWords(spec, false)),
      prose(gun.secretNotes),
      ...events.map((entry) => dated(entry, entry.secret)),
    ]),
  ]);
}

function cardOf(spec: GunSpec, hands: Hands, story: Maybe<Block>[], secret: boolean): Omit<Card, 'legend'> {
  return {
    title: spec.gun.name,
    subtitle: kindOf(spec),
    family: spec.pattern.family,
    look: drawnLook(spec),
    front: present([...firingBlocks(spec, hands), chargeNote(spec)]),
    back: present([
      ...engineNotes(spec),
      ...tracksOf(spec, hands),
      blastNote(spec, hands),
      reloadNote(spec),
      kitNote(spec),
      ...story,
    ]),
    secret,
  };
}

function seenCard({ name, look, description }: SeenGun | TriedGun): Card {
  return {
    title: name,
    subtitle: '',
    family: null,
    look,
    front: present([prose(description)]),
    back: [],
    secret: false,
    legend: '',
  };
}

/** Rows of large figures, then any lines of small. */
export function triedBlocks({ stats }: TriedGun): Block[] {
  const row = (...keys: string[]): Block => ({
    type: 'figures',
    figures: stats
      .filter(({ key }) => keys.includes(key))
      .map(({ key, label, text, aside }) => ({ label: key === 'rate' ? 'Rate' : label, text, aside })),
  });
  const small = stats.filter(({ key }) => key === 'bands' || key === 'siege');
  return present([
    ...(stats.some(({ key }) => ['toHit', 'burst', 'misfire'].includes(key))
      ? [row('damageSM', 'damageL', 'range'), row('rate', 'toHit', 'burst', 'misfire')]
      : [row('damageSM', 'damageL', 'range', 'rate')]),
    ...small.map(({ label, text, aside }) => line(label, aside ? `${text} (${aside})` : text)),
  ]);
}

function triedCard(gun: TriedGun): Card {
  return {
    ...seenCard(gun),
    subtitle: present([gun.enchantment !== 0 && signed(gun.enchantment), gun.look.burst && 'Wrecked']).join(' · '),
    front: present([...triedBlocks(gun), prose(gun.description)]),
    back: gun.look.burst ? [] : present([...carriedTrack(gun.carried), ...shotsTrack(gun.holds)]),
  };
}

function knownCard({ spec, hands, holder }: KnownGun, history: EntryCopy[], audience: Audience): Omit<Card, 'legend'> {
  const events = history.slice(-EVENTS_SHOWN);
  // These are not aimed and fired like the rest, and the pattern's note says how they are used.
  const use = (weaponKind(spec.pattern).usedOnce || weaponKind(spec.pattern).trap) && prose(spec.pattern.note);
  const story = [use, ...storyBlocks(spec, holder, events)];
  const card = cardOf(spec, hands, story, audience === 'dm');
  if (!weaponKind(spec.pattern).crewed) card.front.push(...present(particulars(spec, holder)));
  return card;
}

export function gunCard(gun: GunCopy, history: EntryCopy[], audience: Audience): Card {
  if (gun.stage === 'known') return withMarks(marksFor(audience), () => knownCard(gun, history, audience));
  return gun.stage === 'tried' ? triedCard(gun) : { ...seenCard(gun), handout: true };
}

export function patternCard(pattern: Pattern, rules: Rules): Card {
  return {
    ...cardOf(standardSpec(pattern, rules), GREEN, titled(heading('Notes'), [prose(pattern.note)]), false),
    legend: '',
  };
}

export function blankCard({ burst }: Rules): Card {
  const overdue = upTo(10).map((past) => signed(past * burst.overdue.value));
  return {
    title: '',
    subtitle: '',
    family: 'artillery',
    look: null,
    front: [
      blanks('Damage S-M', 'Damage L', 'Range'),
      blanks('Rate', 'Crew', 'Burst', 'Misfire'),
      blanks('Siege', 'Load', 'Weight'),
    ],
    back: [
      heading('Shots since service'),
      track(burst.safeShots.value, 0),
      { type: 'heading', text: 'Overdue', aside: 'added to the burst %', danger: true },
      { type: 'boxes', boxes: overdue, ticked: 0, danger: true },
      heading('Kit and notes'),
    ],
    secret: false,
    legend: '',
  };
}
