<script lang="ts">
  import type { FightView } from '../../../shared/contract/fights';
  import FieldDrawing from '../../drawing/field/FieldDrawing.svelte';
  import { act } from '../../ui/client.svelte';
  import { piecesOf } from './pieces';
  import type { Entry } from './roster';

  interface Props {
    fight: FightView;
    chosen: Entry[];
    onchoose: (key: string, event: PointerEvent) => void;
  }

  const { fight, chosen, onchoose }: Props = $props();
  const current = $derived(chosen.at(-1));
  const pieces = $derived(piecesOf(fight, current?.one.id));
  const pieceOf = $derived(new Map(pieces.flatMap((piece) => piece.combatantIds.map((id) => [id, piece]))));
  const pieceId = (combatantId: string | null): string => pieceOf.get(combatantId ?? '')?.id ?? '';
  const chosenIds = $derived(chosen.map(({ one }) => pieceId(one.id)));

  const aims = $derived.by(() => {
    const able = current?.guns.filter(({ standing }) => standing !== 'out') ?? [];
    const targets = new Set(able.map(({ targetId }) => pieceId(targetId)));
    return [...targets].map((to): [string, string] => [pieceId(current?.one.id ?? null), to]);
  });

  const reach = $derived.by(() => {
    if (!current?.gun || current.gun.standing === 'out') return undefined;
    const { at, foe } = current.one;
    const ahead = (pieceOf.get(current.gun.targetId ?? '')?.at ?? at) - at || (foe ? -1 : 1);
    return { ...current.gun.reach, at, toward: ahead > 0 ? (1 as const) : (-1 as const) };
  });

  function choose(id: string, event: PointerEvent): void {
    // Taking hold of one of several leaves them chosen, to be dragged together.
    if (event.ctrlKey || event.metaKey || !chosenIds.includes(id)) onchoose(id, event);
  }

  function move(id: string, to: number): Promise<void> {
    const moving = chosenIds.includes(id) ? chosenIds : [id];
    const combatantIds = [...new Set(moving)].flatMap((each) => pieceOf.get(each)?.combatantIds ?? []);
    return act('fights.move', { id: fight.id, combatantIds, to });
  }
</script>

<section class="plate" aria-label="The field">
  <FieldDrawing {pieces} chosen={chosenIds} {aims} {reach} onchoose={choose} onmove={move} />
</section>

<style>
  .plate {
    flex: none;
    height: clamp(132px, 62vh - 256px, 340px);
    margin: 10px 20px 0;
    padding: 7px 16px 6px;
    overflow: hidden;
    contain: strict;
  }
</style>
