import { diceText } from '../../../shared/dice';
import type { FoundrySystem } from '../../../shared/editions';
import type { GunLook } from '../../../shared/look';
import type { Audience } from '../../../shared/terms';
import type { GunCopy } from '../../campaign/players/copy';
import type { Converted } from '../../rules/editions';
import { digestOf, factsOf, factText, type GunFacts } from './gun-facts';
import { escapeHtml, withoutLinks } from './html';
import { inCoins } from './stat-line';
import { svgOf } from './svg';

/** Foundry upgrades an item from the versions that it names, and takes one with none for very old. */
const VERSIONS: Record<FoundrySystem, { coreVersion: string; systemVersion: string }> = {
  ose: { coreVersion: '12.331', systemVersion: '2.0.0' },
  dnd5e: { coreVersion: '12.331', systemVersion: '4.4.0' },
};

/** These are in the item's own fields, in its edition's units. */
const IN_FIELDS = ['range', 'weightLb', 'worth'];
/** Any 16 letters and digits. */
const ATTACK_ID = 'linstockAttack00';

const html = (text: string): string => escapeHtml(withoutLinks(text));

const imageOf = (look: GunLook, shape: 'plate' | 'icon'): string =>
  `data:image/svg+xml;base64,${Buffer.from(svgOf(look, shape)).toString('base64')}`;

function descriptionOf(facts: GunFacts, look: GunLook, audience: Audience): string {
  const { kind, figures, particulars, prose, secrets } = facts;
  const paragraph = (text: string): string => `<p>${html(text)}</p>`;
  // Neither system has a field for a least range.
  const unplaced = figures.filter(
    ({ key }) => !IN_FIELDS.includes(key) || (key === 'range' && facts.converted?.use === 'crewed'),
  );
  const listed = [...unplaced, ...particulars].map(
    (fact) => `<li><strong>${html(fact.label)}:</strong> ${html(factText(fact))}</li>`,
  );
  return [
    audience === 'dm' && '<p><strong>DM only</strong></p>',
    `<p><img src="${imageOf(look, 'plate')}" alt=""></p>`,
    kind && `<p><em>${html(kind)}</em></p>`,
    ...prose.map(paragraph),
    listed.length > 0 && `<ul>${listed.join('')}</ul>`,
    secrets.length > 0 && `<h3>Secrets</h3>${secrets.map(paragraph).join('')}`,
  ]
    .filter(Boolean)
    .join('');
}

function oseWeapon({ converted: gun, weightLb = 0, worthGp = 0, carried }: GunFacts, description: string): object {
  const [short, medium, long] = gun?.feet ?? [0, 0, 0];
  return {
    description,
    damage: gun ? diceText(gun.dice) : '',
    // It counts for the attack and for the damage.
    bonus: gun?.enchantment ?? 0,
    range: { short, medium, long },
    missile: long > 0,
    melee: false,
    slow: gun?.slow ?? false,
    tags: gun?.use === 'two hands' ? [{ title: 'Two-handed', value: 'Two-handed' }] : [],
    counter: { value: carried ?? 0, max: carried ?? 0 },
    cost: worthGp,
    weight: inCoins(weightLb),
    quantity: { value: 1, max: 0 },
    equipped: false,
  };
}

const USE_IN_5E: Record<Converted['use'], { type: string; properties: string[] }> = {
  crewed: { type: 'siege', properties: [] },
  thrown: { type: 'simpleR', properties: ['thr'] },
  set: { type: 'simpleR', properties: [] },
  'one hand': { type: 'martialR', properties: ['amm'] },
  'two hands': { type: 'martialR', properties: ['amm', 'two'] },
};

function firingIn5e({ dice, damageType, enchantment, toHit, feet, slow, use }: Converted, counted: boolean): object {
  const { type, properties } = USE_IN_5E[use];
  // Its magical bonus cannot be below 0, so a curse goes on the attack and on the damage.
  const curse = Math.min(0, enchantment);
  const formula = (bonus: number): string => String(bonus || '');
  const attack = {
    _id: ATTACK_ID,
    type: 'attack',
    activation: { type: 'action', value: 1 },
    consumption: { targets: counted ? [{ type: 'itemUses', target: '', value: '1' }] : [] },
    attack: { bonus: formula(toHit + curse), type: { value: 'ranged', classification: 'weapon' } },
    damage: { includeBase: true, parts: [] },
  };
  return {
    type: { value: type, baseItem: '' },
    damage: {
      base: { number: dice.count, denomination: dice.sides, bonus: formula(dice.bonus + curse), types: [damageType] },
    },
    magicalBonus: enchantment > 0 ? enchantment : null,
    range: { value: feet[0] || null, long: feet[2] || null, units: 'ft' },
    properties: [...properties, ...(slow ? ['lod'] : []), ...(enchantment ? ['mgc'] : [])],
    ammunition: { type: properties.includes('amm') ? 'firearmBullet' : '' },
    activities: { [ATTACK_ID]: attack },
  };
}

function dnd5eWeapon({ converted, weightLb = 0, worthGp = 0, carried }: GunFacts, description: string): object {
  return {
    description: { value: description, chat: '' },
    quantity: 1,
    weight: { value: weightLb, units: 'lb' },
    price: { value: worthGp, denomination: 'gp' },
    // The file has only what its reader knows, so there is nothing for Foundry to hide.
    identified: true,
    equipped: false,
    uses: { max: String(carried ?? ''), spent: 0, recovery: [] },
    ...(converted
      ? firingIn5e(converted, carried !== null)
      : { type: { value: 'improv', baseItem: '' }, properties: [], activities: {} }),
  };
}

/** One item, as Foundry's Import Data takes it. */
export function foundryItem(
  gun: GunCopy,
  mark: { id: string; campaign?: string },
  systemId: FoundrySystem,
  audience: Audience,
): string {
  const facts = factsOf(gun);
  const item = {
    name: gun.name + (audience === 'dm' ? ' (DM only)' : ''),
    type: 'weapon',
    system: { ose: oseWeapon, dnd5e: dnd5eWeapon }[systemId](facts, descriptionOf(facts, gun.look, audience)),
    img: imageOf(gun.look, 'icon'),
    effects: [],
    _stats: { systemId, ...VERSIONS[systemId] },
  };
  // Foundry keeps flags, so without the sum they could not tell Linstock's file from one that the DM has worked on.
  const flags = { linstock: { ...mark, name: gun.name, sum: digestOf(item) } };
  return `${JSON.stringify({ flags, ...item }, null, 2)}\n`;
}
