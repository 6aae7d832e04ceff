import { diceText } from '../../shared/dice';
import * as format from '../../shared/format';
import { boreText } from '../../shared/items';
import { optionLabel } from '../../shared/labels';
import type { FigureKey } from '../../shared/model/pattern';
import { BANDS, CHOICE_NAMES, MATERIALS } from '../../shared/terms';
import { isChanged, type Provenance, type Stat, type Term, type Total } from '../../shared/totals';
import { weaponKind } from '../../shared/weapon-kinds';
import { burstChance, type Hands } from './bursting';
import { savedDamage, woundOf, woundText } from './damage';
import { boreOf, figure, fullCrew, lengthOf, powderOf, rangeOf, tableTerm, weightOf } from './figures';
import { gunToHit } from './hitting';
import { misfireChance } from './misfiring';
import { provenanceOf } from './patterns/catalog';
import { STANDARD_CHOICES, type GunSpec } from './gun-spec';
import { priceOf, worthOf } from './prices';
import { loaderSetting, reloadRounds } from './reloading';
import { DM, HOUSE, statOf, weakest } from './sources';
import { total } from './totals';

type Shown = Pick<Stat, 'key' | 'label' | 'text' | 'aside'>;

function stat(spec: GunSpec, shown: Shown, keys: FigureKey[], terms: Term[] = [], also: Provenance[] = []): Stat {
  const overridden = keys.some((key) => spec.gun.overrides[key] !== undefined);
  const from = overridden ? DM : weakest([...keys.map((key) => provenanceOf(spec.pattern, key)), ...terms, ...also]);
  return { ...shown, ...from, ...(overridden && { overridden }), ...(terms.length > 1 && { terms }) };
}

const magic = ({ gun }: GunSpec): Provenance[] => (gun.enchantment ? [HOUSE] : []);

function damage(spec: GunSpec, key: 'damageSM' | 'damageL', label: string): Stat {
  const wound = woundOf(spec, key === 'damageL');
  const { dice } = wound;
  const { enchantment } = spec.gun;
  const enchanted = { ...dice, bonus: dice.bonus + enchantment };
  const barrels = figure(spec, 'barrels');
  const text = `${woundText(wound)}${barrels > 1 ? ` ×${barrels}` : ''}`;
  const also = [savedDamage(spec) ?? [], magic(spec)].flat();
  return stat(spec, { key, label, text, aside: diceText(enchanted) }, [key], [], also);
}

function range(spec: GunSpec): Stat {
  const long = rangeOf(spec, 'longRange');
  const unit = spec.pattern.rangeUnit === 'yd' ? ' yd' : '″';
  if (figure(spec, 'shortRange') > 0) {
    const keys = BANDS.map((band) => `${band}Range` as const);
    const text = keys.map((key) => format.fraction(rangeOf(spec, key).value)).join(' / ') + unit;
    return stat(spec, { key: 'range', label: 'Range S/M/L', text }, keys, long.terms);
  }
  const span = `${format.fraction(figure(spec, 'leastRange'))}–${format.number(long.value)}${unit}`;
  const text = long.value > 0 ? span : 'Placed';
  return stat(spec, { key: 'range', label: 'Range', text }, ['leastRange', 'longRange'], long.terms);
}

/** The books' way: `1/4` is one shot in four rounds. */
function rateText(rounds: number | null): string {
  if (rounds === null) return '–';
  const shots = [1, 2, 3].find((count) => Math.abs(rounds * count - Math.round(rounds * count)) < 1e-9) ?? 1;
  return rounds === 1 ? '1' : `${shots}/${Math.round(rounds * shots)}`;
}

function rate(spec: GunSpec): Stat {
  const shown = { key: 'rate', label: 'Rate of fire' };
  const built = spec.gun.choices.loading === 'breech' ? [HOUSE] : [];
  const [perDay, perRound, holds] = [figure(spec, 'shotsPerDay'), figure(spec, 'shotsPerRound'), figure(spec, 'holds')];
  if (weaponKind(spec.pattern).usedOnce) return stat(spec, { ...shown, text: 'Once' }, ['roundsPerShot']);
  if (perDay > 0) {
    const apart = tableTerm(spec, 'roundsPerShot');
    const aside = `${format.count(apart.value, 'round')} apart`;
    return stat(spec, { ...shown, text: `${perDay} a day`, aside }, ['shotsPerDay'], [], [apart].filter(isChanged));
  }
  if (holds > 1)
    return stat(spec, { ...shown, text: `${perRound}`, aside: `holds ${holds}` }, ['shotsPerRound', 'holds']);
  const most = fullCrew(spec);
  const [text, fastest] = [rateText(reloadRounds(spec, figure(spec, 'minCrew'))), rateText(reloadRounds(spec, most))];
  if (fastest === text) return stat(spec, { ...shown, text }, ['roundsPerShot'], [], built);
  if (weaponKind(spec.pattern).crewed) {
    // Reloading takes whole rounds, so the last men of a full crew may add nothing.
    let enough = most;
    while (reloadRounds(spec, enough - 1) === reloadRounds(spec, most)) enough--;
    return stat(spec, { ...shown, text, aside: `${fastest} with ${enough} men` }, ['roundsPerShot'], [], built);
  }
  return stat(
    spec,
    { ...shown, text, aside: `${fastest} with loader` },
    ['roundsPerShot', 'roundsWithLoader'],
    [],
    [built, loaderSetting(spec) ?? []].flat(),
  );
}

/** The figures of a gun or, through a standard gun, of a pattern. Those that do not apply are left out. */
export function statsOf(spec: GunSpec): Stat[] {
  const simple = (key: FigureKey, label: string, text: string): Stat => stat(spec, { key, label, text }, [key]);
  const summed = (key: FigureKey, label: string, sum: Total, text: (value: number) => string): Stat | false =>
    sum.value !== 0 && stat(spec, { key, label, text: text(sum.value) }, [key], sum.terms);
  const toHit = total(gunToHit(spec));
  const price = priceOf(spec);
  const modifiers = BANDS.map((band) => `${band}Modifier` as const);
  const crew = [...new Set([figure(spec, 'minCrew'), fullCrew(spec)])].join('–');
  const siege = MATERIALS.map((key) => (figure(spec, key) ? format.fraction(figure(spec, key)) : '–')).join(' / ');
  const bandLabel = spec.rules.aim.bandModifier.value === 'damage' ? 'Damage by range' : 'To hit by range';
  const stats = [
    damage(spec, 'damageSM', 'Damage S-M'),
    damage(spec, 'damageL', 'Damage L'),
    range(spec),
    rate(spec),
    modifiers.some((key) => figure(spec, key) !== 0) &&
      stat(
        spec,
        { key: 'bands', label: bandLabel, text: modifiers.map((key) => format.signed(figure(spec, key))).join(' / ') },
        modifiers,
      ),
    toHit.terms.length > 0 && {
      ...stat(
        spec,
        { key: 'toHit', label: 'To hit', text: format.signed(toHit.value) },
        ['toHit'],
        toHit.terms,
        magic(spec),
      ),
      terms: toHit.terms,
    },
    figure(spec, 'speed') > 0 && simple('speed', 'Speed factor', String(figure(spec, 'speed'))),
    weaponKind(spec.pattern).crewed && stat(spec, { key: 'crew', label: 'Crew', text: crew }, ['minCrew', 'maxCrew']),
    MATERIALS.some((key) => figure(spec, key) > 0) &&
      stat(spec, { key: 'siege', label: 'Siege damage', text: siege, aside: 'wood/earth/stone/rock' }, [...MATERIALS]),
    figure(spec, 'defensivePoints') > 0 &&
      simple('defensivePoints', 'Defensive points', format.fraction(figure(spec, 'defensivePoints'))),
    summed('powderLb', 'Powder', powderOf(spec), format.weight),
    figure(spec, 'shotLb') > 0 && simple('shotLb', 'Shot', format.weight(figure(spec, 'shotLb'))),
    summed('caliberIn', 'Bore', boreOf(spec), boreText),
    summed('lengthIn', 'Length', lengthOf(spec), format.length),
    summed('weightLb', 'Weight', weightOf(spec), format.weight),
    stat(spec, { key: 'cost', label: 'Price', text: format.coin(price.cp) }, ['cost'], price.terms),
  ];
  return stats.filter((entry) => entry !== false);
}

/** For a gun's own page or card. What a small arm burns matters only to those who count their powder. */
export function statsToShow(spec: GunSpec): Stat[] {
  const counted = spec.rules.tracking.supplies.value || !weaponKind(spec.pattern).smallBore;
  return statsOf(spec).filter(({ key }) => counted || (key !== 'powderLb' && key !== 'shotLb'));
}

/** What it would fetch as it is now. */
export function worthStat(spec: GunSpec): Stat {
  const { cp, terms } = worthOf(spec);
  return statOf('worth', 'Value', format.coin(cp), terms);
}

/** The chances that the next shot bursts the gun and that it misfires when dry. */
export function riskStats(spec: GunSpec, hands: Hands): [burst: Stat, misfire: Stat] {
  // The burst table is printed for early guns. Whether a later one uses it is a ruling, or the DM's choice.
  const scope = spec.pattern.era === 'early' ? [] : [spec.rules.burst.smallArms];
  const risk = (key: 'burst' | 'misfire', label: string, { value, terms }: Total): Stat => ({
    key,
    label,
    text: `${value}%`,
    terms,
    ...weakest(key === 'burst' ? [...terms, ...scope] : terms),
    ...(spec.gun.overrides[key] !== undefined && { overridden: true }),
  });
  return [risk('burst', 'Burst', burstChance(spec, hands)), risk('misfire', 'Misfire', misfireChance(spec))];
}

/** The misfire of `riskStats` with what rain makes of it, or nothing for a gun that never misfires. */
export function withRain(spec: GunSpec, misfire: Stat): Stat | undefined {
  const [dry, rain] = [misfireChance(spec).value, misfireChance(spec, true).value];
  if (dry > 0) return { ...misfire, aside: rain === dry ? undefined : `rain ${rain}%` };
  return rain > 0 ? { ...misfire, text: `${rain}%`, aside: 'in rain' } : undefined;
}

/** The choices that set a gun apart from the standard one: `Steel`, `Long barrel`. */
export function buildWords({ gun }: GunSpec): string[] {
  return CHOICE_NAMES.flatMap((name) =>
    gun.choices[name] === STANDARD_CHOICES[name] ? [] : optionLabel(name, gun.choices[name]),
  );
}
