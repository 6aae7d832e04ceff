import { fraction, number } from '../../shared/format';
import { groupBy } from '../../shared/lists';
import type { Block, Figure } from '../../shared/paper';
import { HULL, SHIP_SIDE } from '../../shared/platforms';
import type { HandoutScene } from '../../shared/scene';
import type { GunCopy, KnownGun, PlatformCopy, ShipCopy, StrongholdCopy } from '../campaign/players/copy';
import { line, present, prose, type Maybe } from '../print/blocks';
import { gunCard } from '../print/cards';
import { traitWords } from '../rules/gun-words';

/** A card's large figures, without the small print that cannot be read across a room. */
function knownBlocks({ spec }: KnownGun, front: Block[]): Block[] {
  const { motto, description } = spec.gun;
  return present<Block>([
    ...front.filter(({ type }) => type === 'figures'),
    line('Found', traitWords(spec, true)),
    motto && { type: 'text', voice: 'quote', text: `“${motto}”` },
    prose(description),
  ]);
}

export function gunHandout(gun: GunCopy): HandoutScene {
  const { title, subtitle, front } = gunCard(gun, [], 'players');
  const blocks = gun.stage === 'known' ? knownBlocks(gun, front) : front;
  return { kind: 'handout', title, subtitle, look: gun.look, blocks };
}

function gunsLine(place: string, guns: GunCopy[]): Maybe<Block> {
  const stems = groupBy(guns, ({ name }) => name.replace(/ \d+$/, ''));
  const listed = [...stems].map(([stem, like]) => (like.length > 1 ? `${stem} ×${like.length}` : like[0].name));
  return line(place, listed.join(', '));
}

const outOf = (left: number, points: number): string => `${fraction(Math.max(0, left))} of ${fraction(points)}`;

function shipBlocks({ figures, sides }: ShipCopy): Maybe<Block>[] {
  return [
    figures && {
      type: 'figures',
      figures: [{ label: 'Hull', text: outOf(figures.points - figures.taken, figures.points) }],
    },
    ...sides.map(({ side, guns }) => gunsLine(SHIP_SIDE[side], guns)),
  ];
}

function strongholdBlocks({ figures, parts, look }: StrongholdCopy): Maybe<Block>[] {
  const states = parts.map(({ name, figures: own }, at): Figure => {
    const ruin = look.parts[at]?.ruin ?? 0;
    return {
      label: name,
      text: ruin === 1 ? 'Breached' : own ? outOf(own.left, own.points) : ruin ? 'Battered' : 'Whole',
    };
  });
  return [
    { type: 'figures', figures: states },
    figures?.garrison ? line('Garrison', number(figures.garrison)) : null,
    ...parts.map(({ name, guns }) => gunsLine(name, guns)),
  ];
}

export function platformHandout(platform: PlatformCopy): HandoutScene {
  const ship = 'sides' in platform;
  return {
    kind: 'handout',
    title: platform.name,
    subtitle: ship ? HULL[platform.look.hull] : '',
    look: platform.look,
    blocks: present(ship ? shipBlocks(platform) : strongholdBlocks(platform)),
  };
}
