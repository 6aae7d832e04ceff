import { ENGINE_FORMS, FAMILIES, type EngineForm, type Family, type Form } from './terms';

/** What sets kinds of weapon apart. Code asks this, and never compares a pattern's `family`. */
const PLAIN = {
  /** It has a barrel to build, load, flaw, wear out and service. */
  firearm: false,
  /** It is a dud where powder is inert. */
  burnsPowder: true,
  /** Its one use is the end of it. */
  usedOnce: false,
  /** At no range it is set against its target by hand, and cannot miss. */
  placed: false,
  /** It is hauled and emplaced, and a crew serves it under a chief. Anything else is carried, and aimed in person. */
  crewed: false,
  /** It is laid with the siege roll, and not aimed at an armor class. */
  siegeRoll: false,
  /** A miss lands somewhere that matters. */
  scatters: false,
  /** The rules for small bores hold: range bands, piercing armor, fouling, and their own chance and reach of a burst. */
  smallBore: false,
  /** A second man is a loader, with a rate of his own. */
  takesLoader: false,
  /** It has a stock, and can be rested on a parapet. */
  stocked: false,
  /** It needs no one, and goes off once when its wire is tripped. */
  trap: false,
  /** It is held in one hand, and makes a club. */
  pistol: false,
  /** It is fired from a rest, which a helper carries. */
  needsRest: false,
  /** A hit is a blast. */
  explodes: false,
  /** A hit goes on burning. */
  incendiary: false,
  /** It is timber and rope: nothing to burst, service or prove, no skill to learn, and no part in the market for guns. */
  engine: false,
  /** It throws in a high arc, so its fire is not direct. It can throw a pot of fire, and more men make it no faster. */
  lobs: false,
  /** Its siege roll is against AC 10. */
  ignoresArmor: false,
};
export type WeaponKind = Readonly<typeof PLAIN>;

const BY_FAMILY: Record<Family, Partial<WeaponKind>> = {
  artillery: { firearm: true, crewed: true, siegeRoll: true, scatters: true },
  'small-arm': { firearm: true, smallBore: true, takesLoader: true, stocked: true },
  charge: { usedOnce: true, placed: true, scatters: true },
  engine: { engine: true, burnsPowder: false, crewed: true, siegeRoll: true, scatters: true },
};

/** The forms that are more than a silhouette, whatever their family. */
const BY_FORM: Partial<Record<Form, Partial<WeaponKind>>> = {
  arquebus: { needsRest: true },
  dagg: { pistol: true },
  pistol: { pistol: true },
  derringer: { pistol: true },
  revolver: { pistol: true },
  'spring-gun': { trap: true },
  dynamite: { explodes: true },
  'fire-pot': { incendiary: true, burnsPowder: false },
  ballista: { ignoresArmor: true },
  catapult: { lobs: true },
  trebuchet: { lobs: true },
};

const KINDS = Object.fromEntries(FAMILIES.map((family) => [family, {}])) as Record<Family, Record<string, WeaponKind>>;

/** Every engine has one of these forms and nothing else does, so its look is enough to tell. */
export const isEngineForm = (form: Form): form is EngineForm => ENGINE_FORMS.some((one) => one === form);

export function weaponKind({ family, form }: { family: Family; form?: Form }): WeaponKind {
  return (KINDS[family][form ?? ''] ??= { ...PLAIN, ...BY_FAMILY[family], ...(form && BY_FORM[form]) });
}
