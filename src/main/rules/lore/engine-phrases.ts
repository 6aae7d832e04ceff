// What to read aloud of engines, in place of the guns' flame and smoke.
import type { Load } from '../../../shared/model/load';
import { isFirePot } from '../../../shared/terms';
import { weaponKind } from '../../../shared/weapon-kinds';
import type { GunSpec } from '../gun-spec';

const VOICE = {
  bolt: ['twangs like a giant’s harp', 'snaps its arms forward', 'looses with a crack', 'spits out its bolt', 'thrums'],
  catapult: [
    'bucks like a mule',
    'slams its arm against the beam',
    'kicks and lets fly',
    'flings its stone high',
    'thumps',
  ],
  trebuchet: [
    'groans and swings',
    'heaves its long arm over',
    'whips its sling round',
    'bows and lets fly',
    'drops its great weight',
  ],
  fire: ['hurls a blazing pot', 'sends a trail of fire across the sky', 'lobs a pot that streams black smoke'],
};

const VOLLEY = [
  'Ropes shriek and timbers thump as {guns} let fly.',
  '{guns} loose, one after another.',
  'Mallets fall on the catches, and {guns} leap.',
  'The ground shakes as {guns} loose together.',
  '{guns} let fly, and their crews are already at the windlasses.',
];

const WITH_GUNS = [
  'Powder roars and timber thumps as {guns} let fly.',
  '{guns} let fly together, in a din of guns and groaning beams.',
];

/** Undefined for anything but an engine. */
export function engineVoice({ pattern }: GunSpec, load?: Load): string[] | undefined {
  const { engine, lobs } = weaponKind(pattern);
  if (!engine) return undefined;
  if (!lobs) return VOICE.bolt;
  if (isFirePot(load?.shot ?? null)) return VOICE.fire;
  return pattern.form === 'trebuchet' ? VOICE.trebuchet : VOICE.catapult;
}

/** Undefined where no engine is among them. */
export function engineVolley(firings: { spec: GunSpec }[]): string[] | undefined {
  const engines = firings.filter(({ spec }) => weaponKind(spec.pattern).engine).length;
  if (engines === 0) return undefined;
  return engines === firings.length ? VOLLEY : WITH_GUNS;
}
