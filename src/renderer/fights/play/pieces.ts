import type { CombatantView, FightRow, FightView, PlatformInFight } from '../../../shared/contract/fights';
import { fraction, number } from '../../../shared/format';
import { armOf, likenessOfClass, likenessOfTroop, type Picture, type Piece } from '../../../shared/likeness';
import { groupBy, sumOf } from '../../../shared/lists';
import { clamp } from '../../../shared/units';
import { partsOf, platformOf } from '../siege/platforms';

/** A piece of the field's drawing, and the combatants that it stands for. */
export interface FieldPiece extends Piece {
  combatantIds: string[];
  /** Of a stronghold or a ship: those of them that are not guns, in the order that they are drawn. */
  partIds?: string[];
}

const healthOf = ({ left, points }: CombatantView): number | null =>
  left === null || !points ? null : clamp(left / points, 0, 1);

function pictureOf(one: CombatantView, gun: FightRow | undefined): Picture {
  const arm = armOf(gun?.look);
  if (one.kind === 'person') return { kind: 'creature', likeness: likenessOfClass(one.characterClass), arm };
  if (one.kind === 'troop') return { kind: 'creature', likeness: likenessOfTroop(one), arm };
  if (one.kind === 'gun' && one.look) return { kind: 'gun', look: one.look };
  const { structureId, material } =
    one.kind === 'structure' ? one : { structureId: 'mantlet', material: 'wood' as const };
  return { kind: 'structure', structureId, material, ruin: 1 - (healthOf(one) ?? 1) };
}

function noteOf(one: CombatantView, count: number, standing: number): string | undefined {
  if (one.kind === 'structure' || one.kind === 'part' || one.kind === 'ship')
    return one.readiness === 'out' ? one.state : `${fraction(one.left ?? 0)} of ${fraction(one.points ?? 0)}`;
  return count > 1 ? `${number(standing)} of ${number(count)}` : undefined;
}

/** A stronghold or a ship, with the guns that stand on it. Its bar is that of the part that is nearest to falling. */
function platformPiece(
  fight: FightView,
  platform: PlatformInFight,
  all: CombatantView[],
  chosen?: CombatantView,
): FieldPiece {
  const { name, foe, hidden, look, combatantIds: partIds } = platform;
  const parts = partsOf(fight, platform);
  const where = (is: (part: CombatantView) => boolean): number[] => parts.flatMap((part, at) => (is(part) ? at : []));
  const [worst] = parts.toSorted((a, b) => (healthOf(a) ?? 1) - (healthOf(b) ?? 1));
  const health = worst ? healthOf(worst) : null;
  const note = worst && noteOf(worst, 1, 1);
  return {
    ...{ id: partIds[0] ?? platform.id, name, foe, hidden, at: worst?.at ?? 0, count: 1, standing: 1, health, partIds },
    combatantIds: all.map(({ id }) => id),
    note: look.of === 'ship' ? note : health === 1 ? undefined : `${worst?.name}: ${note?.toLowerCase()}`,
    picture: {
      ...{ kind: 'platform', look, alight: where(({ burning }) => burning) },
      marked: where(({ id }) => id === (chosen?.on?.combatantId ?? chosen?.id)),
    },
  };
}

/** Guns that stand together are one piece, with the chosen one in front. */
export function piecesOf(fight: FightView, chosenId?: string): FieldPiece[] {
  const rows = new Map(fight.rows.map((row) => [row.gunId, row]));
  const together = groupBy(
    fight.combatants,
    (one) =>
      platformOf(fight, one)?.id ?? (one.kind === 'gun' ? [one.batteryId, one.foe, one.at, one.hidden].join() : one.id),
  );
  return [...together.values()].map((like) => {
    const platform = platformOf(fight, like[0]);
    if (platform)
      return platformPiece(
        fight,
        platform,
        like,
        like.find(({ id }) => id === chosenId),
      );
    const one = like.find(({ id }) => id === chosenId) ?? like.find(({ down }) => !down) ?? like[0];
    const [count, standing] = [sumOf(like, (each) => each.count), sumOf(like, (each) => each.standing)];
    const battery = fight.positions.find(({ batteryId }) => batteryId === one.batteryId);
    return {
      ...{ id: like[0].id, foe: one.foe, at: one.at, hidden: one.hidden, count, standing },
      combatantIds: like.map(({ id }) => id),
      name: like.length > 1 ? (battery?.name ?? 'Guns') : one.name,
      note: noteOf(one, count, standing),
      picture: pictureOf(one, rows.get(one.inHand ?? '')),
      health: count > 1 ? standing / count : healthOf(one),
      burning: like.some(({ burning }) => burning),
      fleeing: one.kind === 'troop' && (one.shaken === 'fled' || one.shaken === 'retreating'),
    };
  });
}
