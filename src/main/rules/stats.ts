import { diceText, rangeText } from '../../shared/dice';
import * as format from '../../shared/format';
import { boreText } from '../../shared/items';
import { OPTION } from '../../shared/labels';
import type { FigureKey } from '../../shared/model/pattern';
import { BANDS, CHOICE_NAMES, MATERIALS, type ChoiceName } from '../../shared/terms';
import type { Kind, Provenance, Stat, Term, Total } from '../../shared/totals';
import { burstChance, type Hands } from './bursting';
import { savedDamage, woundOf } from './damage';
import { boreOf, figure, lengthOf, powderOf, rangeOf, weightOf } from './figures';
import { gunToHit } from './hitting';
import { misfireChance } from './misfiring';
import { provenanceOf } from './patterns/catalog';
import { STANDARD_CHOICES, type Piece } from './piece';
import { priceOf } from './prices';
import { loaderSetting, reloadRounds } from './reloading';
import { DM, HOUSE } from './sources';
import { total } from './totals';

const FIRMEST_FIRST: Kind[] = ['published', 'ruling', 'house'];

/** A figure is only as published as the least published thing in it. */
export function weakest(parts: readonly Provenance[], otherwise: Provenance = HOUSE): Provenance {
  const rank = (part: Provenance): number => FIRMEST_FIRST.indexOf(part.kind);
  const { kind, source } = parts.reduce((a, b) => (rank(b) > rank(a) ? b : a), parts[0] ?? otherwise);
  return { kind, source };
}

type Shown = Pick<Stat, 'key' | 'label' | 'text' | 'aside'>;

function stat(piece: Piece, shown: Shown, keys: FigureKey[], terms: Term[] = [], also: Provenance[] = []): Stat {
  const overridden = keys.some((key) => piece.gun.overrides[key] !== undefined);
  const from = overridden ? DM : weakest([...keys.map((key) => provenanceOf(piece.pattern, key)), ...terms, ...also]);
  return { ...shown, ...from, ...(overridden && { overridden }), ...(terms.length > 1 && { terms }) };
}

const magic = ({ gun }: Piece): Provenance[] => (gun.enchantment ? [DM] : []);

function damage(piece: Piece, key: 'damageSM' | 'damageL', label: string): Stat {
  const { dice } = woundOf(piece, key === 'damageL');
  const { enchantment } = piece.gun;
  const spec = { ...dice, bonus: dice.bonus + enchantment };
  const barrels = figure(piece, 'barrels');
  const text = `${rangeText(spec)}${barrels > 1 ? ` ×${barrels}` : ''}`;
  const also = [savedDamage(piece) ?? [], magic(piece)].flat();
  return stat(piece, { key, label, text, aside: diceText(spec) }, [key], [], also);
}

function range(piece: Piece): Stat {
  const long = rangeOf(piece, 'longRange');
  const unit = piece.pattern.rangeUnit === 'yd' ? ' yd' : '″';
  if (figure(piece, 'shortRange') > 0) {
    const keys = BANDS.map((band) => `${band}Range` as const);
    const text = keys.map((key) => format.fraction(rangeOf(piece, key).value)).join(' / ') + unit;
    return stat(piece, { key: 'range', label: 'Range S/M/L', text }, keys, long.terms);
  }
  const span = `${format.number(figure(piece, 'leastRange'))}–${format.number(long.value)}${unit}`;
  const text = long.value > 0 ? span : 'Placed';
  return stat(piece, { key: 'range', label: 'Range', text }, ['leastRange', 'longRange'], long.terms);
}

/** The books' way: `1/4` is one shot in four rounds. */
function rateText(rounds: number | null): string {
  if (rounds === null) return '–';
  const shots = [1, 2, 3].find((count) => Math.abs(rounds * count - Math.round(rounds * count)) < 1e-9) ?? 1;
  return rounds === 1 ? '1' : `${shots}/${Math.round(rounds * shots)}`;
}

function rate(piece: Piece): Stat {
  const shown = { key: 'rate', label: 'Rate of fire' };
  const built = piece.gun.choices.loading === 'breech' ? [HOUSE] : [];
  const [perDay, perRound, holds] = [
    figure(piece, 'shotsPerDay'),
    figure(piece, 'shotsPerRound'),
    figure(piece, 'holds'),
  ];
  if (piece.pattern.family === 'charge') return stat(piece, { ...shown, text: 'Once' }, ['roundsPerShot']);
  if (perDay > 0) return stat(piece, { ...shown, text: `${perDay} a day` }, ['shotsPerDay']);
  if (holds > 1)
    return stat(piece, { ...shown, text: `${perRound}`, aside: `holds ${holds}` }, ['shotsPerRound', 'holds']);
  const most = figure(piece, 'maxCrew');
  const [text, fastest] = [
    rateText(reloadRounds(piece, figure(piece, 'minCrew'))),
    rateText(reloadRounds(piece, most)),
  ];
  if (fastest === text) return stat(piece, { ...shown, text }, ['roundsPerShot'], [], built);
  if (piece.pattern.family === 'artillery') {
    return stat(piece, { ...shown, text, aside: `${fastest} with ${most}` }, ['roundsPerShot'], [], built);
  }
  return stat(
    piece,
    { ...shown, text, aside: `${fastest} with loader` },
    ['roundsPerShot', 'roundsWithLoader'],
    [],
    [built, loaderSetting(piece) ?? []].flat(),
  );
}

/** The figures of a gun or, through a standard gun, of a pattern. Those that do not apply are left out. */
export function statsOf(piece: Piece): Stat[] {
  const simple = (key: FigureKey, label: string, text: string): Stat => stat(piece, { key, label, text }, [key]);
  const summed = (key: FigureKey, label: string, sum: Total, text: (value: number) => string): Stat | false =>
    sum.value !== 0 && stat(piece, { key, label, text: text(sum.value) }, [key], sum.terms);
  const toHit = total(gunToHit(piece));
  const price = priceOf(piece);
  const modifiers = BANDS.map((band) => `${band}Modifier` as const);
  const crew = [...new Set([figure(piece, 'minCrew'), figure(piece, 'maxCrew')])].join('–');
  const siege = MATERIALS.map((key) => (figure(piece, key) ? format.fraction(figure(piece, key)) : '–')).join(' / ');
  const bandLabel = piece.rules.aim.bandModifier.value === 'damage' ? 'Damage by range' : 'To hit by range';
  const stats = [
    damage(piece, 'damageSM', 'Damage S-M'),
    damage(piece, 'damageL', 'Damage L'),
    range(piece),
    rate(piece),
    modifiers.some((key) => figure(piece, key) !== 0) &&
      stat(
        piece,
        { key: 'bands', label: bandLabel, text: modifiers.map((key) => format.signed(figure(piece, key))).join(' / ') },
        modifiers,
      ),
    toHit.terms.length > 0 && {
      ...stat(
        piece,
        { key: 'toHit', label: 'To hit', text: format.signed(toHit.value) },
        ['toHit'],
        toHit.terms,
        magic(piece),
      ),
      terms: toHit.terms,
    },
    figure(piece, 'speed') > 0 && simple('speed', 'Speed', String(figure(piece, 'speed'))),
    piece.pattern.family === 'artillery' &&
      stat(piece, { key: 'crew', label: 'Crew', text: crew }, ['minCrew', 'maxCrew']),
    MATERIALS.some((key) => figure(piece, key) > 0) &&
      stat(piece, { key: 'siege', label: 'Siege', text: siege, aside: 'wood / earth / soft / hard' }, [...MATERIALS]),
    figure(piece, 'defensivePoints') > 0 &&
      simple('defensivePoints', 'Defensive points', format.fraction(figure(piece, 'defensivePoints'))),
    summed('powderLb', 'Powder', powderOf(piece), format.weight),
    figure(piece, 'shotLb') > 0 && simple('shotLb', 'Shot', format.weight(figure(piece, 'shotLb'))),
    summed('caliberIn', 'Bore', boreOf(piece), boreText),
    summed('lengthIn', 'Length', lengthOf(piece), format.length),
    summed('weightLb', 'Weight', weightOf(piece), format.weight),
    stat(piece, { key: 'cost', label: 'Price', text: format.coin(price.cp) }, ['cost'], price.terms),
  ];
  return stats.filter((entry) => entry !== false);
}

/** The chances that the next shot bursts the gun and that it misfires when dry. */
export function riskStats(piece: Piece, hands: Hands): [burst: Stat, misfire: Stat] {
  // The burst table is printed for early guns. Whether a later one uses it is a ruling, or the DM's choice.
  const scope = piece.pattern.era === 'early' ? [] : [piece.rules.burst.smallArms];
  const risk = (key: 'burst' | 'misfire', label: string, { value, terms }: Total): Stat => ({
    key,
    label,
    text: value > 0 ? `${value}%` : 'None',
    terms,
    ...weakest(key === 'burst' ? [...terms, ...scope] : terms),
    ...(piece.gun.overrides[key] !== undefined && { overridden: true }),
  });
  return [risk('burst', 'Burst', burstChance(piece, hands)), risk('misfire', 'Misfire', misfireChance(piece))];
}

/** The choices that set a gun apart from the standard one: `Steel`, `Long barrel`. */
export function buildWords({ gun }: Piece): string[] {
  const labels: Record<ChoiceName, Record<string, string>> = OPTION;
  return CHOICE_NAMES.flatMap((name) =>
    gun.choices[name] === STANDARD_CHOICES[name] ? [] : (labels[name][gun.choices[name]] ?? []),
  );
}
