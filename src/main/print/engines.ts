import { fraction } from '../../shared/format';
import type { Block } from '../../shared/paper';
import { MATERIALS } from '../../shared/terms';
import { weaponKind } from '../../shared/weapon-kinds';
import type { GunSpec } from '../rules/gun-spec';
import type { Rules } from '../rules/rulebook/rules';
import { present, sentences, unbroken, type Maybe } from './blocks';
import { marked } from './marks';
import { dice, plain, plus, rounds } from './reference/say';

export function firePotNote({ firePot, greekFire }: Rules): Maybe<Block> {
  const siege = MATERIALS.map((material) => firePot.siege[material]);
  const points = marked(unbroken(siege.map(({ value }) => fraction(value)).join(' / ')), ...siege);
  return sentences(
    'Thrown fire',
    `A pot does ${dice(firePot.damage)} or siege ${points}, and sets wood alight.`,
    `Greek fire burns for ${rounds(greekFire.rounds)}; an incendiary takes ${plain(firePot.powder, ' lb')} of powder.`,
  );
}

/** What an engine's figures do not say. */
export function engineNotes({ gun, pattern, rules }: GunSpec): Block[] {
  const { engine, lobs } = weaponKind(pattern);
  if (!engine || gun.wrecked) return [];
  const against = lobs
    ? 'AC 0, with nothing for direct fire'
    : `AC 10, at ${plus(rules.laying.direct)} for direct fire`;
  return present([sentences('To hit', `The chief’s fighter level against ${against}.`), lobs && firePotNote(rules)]);
}
