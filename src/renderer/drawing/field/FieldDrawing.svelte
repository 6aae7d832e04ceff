<script lang="ts">
  import type { Snippet } from 'svelte';
  import { number } from '../../../shared/format';
  import type { Piece } from '../../../shared/likeness';
  import { clamp } from '../../../shared/units';
  import Ground, { type Aim, type Reach } from './Ground.svelte';
  import { heightOf, layOut, roundStep, steadyStretch, TALL, widthOf } from './layout';
  import PieceDrawing from './PieceDrawing.svelte';

  interface Props {
    pieces: Piece[];
    chosen?: readonly string[];
    reach?: Reach;
    aims?: Aim[];
    onchoose?: (id: string, event: PointerEvent) => void;
    /** Lets pieces be dragged along the line. */
    onmove?: (id: string, to: number) => unknown;
    /** Lies over each piece's picture. */
    over?: Snippet<[Piece]>;
  }

  /** The field as one engraved line. It fills its box, and grows with it from a strip to a television. */
  const { pieces, chosen = [], reach, aims = [], onchoose, onmove, over }: Props = $props();
  const DRAGS_AFTER_PX = 5;

  let width = $state(0);
  let height = $state(0);
  let drag = $state<{ id: string; x: number; by: number; to: number }>();

  const em = $derived(
    clamp(
      height / (pieces.some(({ picture }) => picture.kind === 'platform') ? 18 : 13),
      12,
      Math.max(12, width / Math.max(62, pieces.length * 6)),
    ),
  );
  const ground = $derived(height - em * (onchoose ? 5.2 : 4.2));
  const stretchFor = steadyStretch();
  const stretch = $derived(stretchFor(pieces));
  const layout = $derived(layOut(pieces, stretch, width, ground / TALL, em));

  function grab(event: PointerEvent & { currentTarget: HTMLElement }, { id, at }: Piece): void {
    if (event.button !== 0) return;
    onchoose?.(id, event);
    if (!onmove) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { id, x: event.clientX, by: 0, to: at };
  }

  function pull({ clientX }: PointerEvent, { at }: Piece): void {
    if (!drag || (!drag.by && Math.abs(clientX - drag.x) < DRAGS_AFTER_PX)) return;
    const step = roundStep(DRAGS_AFTER_PX / layout.perYard);
    drag.by = clientX - drag.x;
    drag.to = Math.round((at + drag.by / layout.perYard) / step) * step;
  }

  async function drop({ id, at }: Piece): Promise<void> {
    if (drag && drag.to !== at) await onmove?.(id, drag.to);
    drag = undefined;
  }
</script>

<div class="field" bind:clientWidth={width} bind:clientHeight={height} style:font-size="{em}px">
  {#if width > 0 && ground > 0}
    <Ground {layout} {stretch} {width} {em} {ground} {reach} {aims} />
    {#each layout.placed as { piece, left, width: wide } (piece.id)}
      {const held = $derived(drag?.id === piece.id && drag.by ? drag : undefined)}
      <figure
        aria-label={piece.name}
        title={piece.name}
        class={{ chosen: chosen.includes(piece.id), hidden: piece.hidden, movable: onmove, held }}
        style:translate="{left + (held?.by ?? 0)}px {ground - heightOf(piece) * layout.scale}px"
        style:width="{wide}px"
        onpointerdown={(event) => grab(event, piece)}
        onpointermove={(event) => pull(event, piece)}
        onpointerup={() => drop(piece)}
        onpointercancel={() => (drag = undefined)}
      >
        <div
          class="drawn"
          style:width="{widthOf(piece) * layout.scale}px"
          style:height="{heightOf(piece) * layout.scale}px"
        >
          <PieceDrawing {piece} />{@render over?.(piece)}
        </div>
        <div class={['bar', { none: piece.health === null }]}><div style:scale="{piece.health ?? 0} 1"></div></div>
        <figcaption>
          {#if held}
            {number(held.to)} yd
          {:else if wide > em * 2}
            {const note = $derived(piece.note ?? (piece.count > 1 ? number(piece.standing) : ''))}
            <span class="name">{piece.name}</span>
            {#if note}<span class="note">{note}</span>{/if}
          {/if}
        </figcaption>
      </figure>
    {/each}
  {/if}
</div>

<style>
  .field {
    position: relative;
    width: 100%;
    height: 100%;
    contain: size layout;
    user-select: none;
  }

  figure {
    position: absolute;
    margin: 0;
    transition: translate 0.4s;
    touch-action: none;
  }

  .movable {
    cursor: grab;
  }

  .held {
    z-index: 1;
    cursor: grabbing;
    transition: none;
  }

  .drawn {
    position: relative;
    margin-inline: auto;
  }

  .hidden .drawn {
    opacity: 0.4;
  }

  .bar {
    height: 0.2em;
    margin: 0.5em 14% 0;
    background: var(--line);
  }

  .bar div {
    height: 100%;
    background: var(--brass-bright);
    transform-origin: left;
    transition: scale 0.5s;
  }

  .none {
    visibility: hidden;
  }

  figcaption {
    display: flex;
    justify-content: center;
    flex-wrap: wrap;
    gap: 0 0.35em;
    height: 1lh;
    padding-inline: 0.15em;
    overflow: hidden;
    font: 1em / 1.25 var(--serif);
    font-variant-numeric: lining-nums;
    white-space: nowrap;
  }

  /* In a crowd the note wraps out of sight, before the name is cut to nothing. */
  .name {
    flex: 1 1 5.5em;
    max-width: max-content;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .note {
    color: var(--faint);
  }

  .chosen figcaption {
    border-radius: var(--radius);
    background: var(--brass-wash);
    font-weight: 600;
  }
</style>
