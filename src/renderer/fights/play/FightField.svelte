<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { FightView } from '../../../shared/contract/fights';
  import { outlineOf } from '../../../shared/engraving/elevation';
  import FieldDrawing from '../../drawing/field/FieldDrawing.svelte';
  import type { Aim } from '../../drawing/field/Ground.svelte';
  import { act } from '../../ui/client.svelte';
  import { piecesOf } from './pieces';
  import type { Entry } from './roster';

  interface Props {
    fight: FightView;
    chosen: Entry[];
    onchoose: (key: string, event: PointerEvent) => void;
    /** Buttons, in the sky. */
    children: Snippet;
  }

  const { fight: latest, chosen, onchoose, children }: Props = $props();
  /** The picture is slow to draw and moves anyway, so it starts once the words and figures are on the screen. */
  const LAG_MS = 40;
  let fight = $state.raw(untrack(() => latest));
  /** A piece that was dragged would meanwhile start back to where it had been. */
  let dragged = false;
  $effect(() => {
    const next = latest;
    const timer = setTimeout(() => (fight = next), dragged ? 0 : LAG_MS);
    dragged = false;
    return () => clearTimeout(timer);
  });
  const current = $derived(chosen.at(-1));
  const pieces = $derived(piecesOf(fight, current?.one.id));
  const pieceOf = $derived(new Map(pieces.flatMap((piece) => piece.combatantIds.map((id) => [id, piece]))));
  const pieceId = (combatantId: string | null): string => pieceOf.get(combatantId ?? '')?.id ?? '';
  const chosenIds = $derived(chosen.map(({ one }) => pieceId(one.id)));

  const aims = $derived.by(() => {
    const able = current?.guns.filter(({ standing }) => standing !== 'out') ?? [];
    const targets = new Set(able.map(({ targetId }) => targetId ?? ''));
    return [...targets].map((to): Aim => [pieceId(current?.one.id ?? null), pieceId(to), across(to)]);
  });

  /** The middle of a part, or of the part that a gun stands on. */
  function across(id: string): number | undefined {
    const { picture, partIds = [] } = pieceOf.get(id) ?? {};
    if (picture?.kind !== 'platform') return undefined;
    const partId = fight.combatants.find((one) => one.id === id)?.on?.combatantId ?? id;
    const span = outlineOf(picture.look).spans[partIds.indexOf(partId)];
    return span ? (span[0] + span[1]) / 2 : 0.5;
  }

  const reach = $derived.by(() => {
    if (!current?.gun || current.gun.standing === 'out') return undefined;
    const { at, foe } = current.one;
    const ahead = (pieceOf.get(current.gun.targetId ?? '')?.at ?? at) - at || (foe ? -1 : 1);
    return { ...current.gun.reach, at, toward: ahead > 0 ? (1 as const) : (-1 as const) };
  });

  function choose(id: string, event: PointerEvent): void {
    const part = event.target instanceof Element ? event.target.closest<HTMLElement>('[data-part]') : null;
    const partId = pieceOf.get(id)?.partIds?.[Number(part?.dataset.part)];
    if (partId) return onchoose(partId, event);
    // Taking hold of one of several leaves them chosen, to be dragged together.
    if (event.ctrlKey || event.metaKey || !chosenIds.includes(id)) onchoose(id, event);
  }

  function move(id: string, to: number): Promise<void> {
    const moving = chosenIds.includes(id) ? chosenIds : [id];
    const combatantIds = [...new Set(moving)].flatMap(
      (each) => pieceOf.get(each)?.partIds ?? pieceOf.get(each)?.combatantIds ?? [],
    );
    dragged = true;
    return act('fights.move', { id: fight.id, combatantIds, to });
  }
</script>

<section class={['plate', { tall: fight.platforms.length > 0 }]} aria-label="The field">
  <FieldDrawing {pieces} chosen={chosenIds} {aims} {reach} onchoose={choose} onmove={move} />
  <div class="row sky">{@render children()}</div>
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

  .sky {
    position: absolute;
    top: 10px;
    left: 12px;
  }

  .tall {
    height: clamp(140px, 70vh - 282px, 420px);
  }
</style>
