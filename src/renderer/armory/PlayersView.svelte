<script lang="ts">
  import type { PaperPage } from '../paper/marks';
  import { sidesOf } from '../paper/pages';
  import Leaf from '../print/Leaf.svelte';
  import { query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import Keys from '../ui/Keys.svelte';
  import { matches } from '../ui/keys';
  import { modal } from '../ui/modal';
  import { PLAYERS_VIEW_KEY } from './stages';

  /**
   * A gun as the players see it, made from their card alone. It takes the whole window, because the list and the
   * rail have secrets too, so the screen can be turned to the table.
   */
  const { id, onclose }: { id: string; onclose: () => void } = $props();

  const GAP = 24;

  const settings = query('print.settings', () => ({}), []);
  const preview = query('print.preview', () => ({
    order: { kind: 'cards' as const, subject: { of: 'guns' as const, ids: [id] }, audience: 'players' as const },
  }));
  let sides = $state.raw<PaperPage[]>([]);
  let room = $state({ width: 0, height: 0 });

  $effect(() => {
    const [document, size] = [preview.value?.document, settings.value?.cardSize];
    const card = document?.kind === 'cards' ? document.cards[0] : undefined;
    let stale = false;
    if (card && size) void sidesOf(card, size).then((laid) => stale || (sides = laid));
    else sides = [];
    return () => (stale = true);
  });

  /** A front and its back fit side by side. */
  function widthOf({ width, height }: PaperPage): number {
    const widest = (room.width - 2 * GAP) / Math.min(2, sides.length) - GAP;
    return Math.max(0, Math.min(widest, ((room.height - 2 * GAP) * width) / height));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' && !matches(event, PLAYERS_VIEW_KEY)) return;
    event.preventDefault();
    if (!event.repeat) onclose();
  }
</script>

<dialog {@attach modal} aria-label="As the players see it" {onkeydown} {onclose}>
  <div class="row bar">
    <h2 class="grow">As the players see it</h2>
    <button onclick={onclose}>Back to the DM’s page<Keys keys="Esc" /></button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls by keyboard) -->
  <section
    class="scroll"
    aria-label="Their card"
    tabindex="0"
    bind:offsetWidth={room.width}
    bind:offsetHeight={room.height}
    style:gap="{GAP}px"
    style:padding="{GAP}px"
  >
    {#each sides as page, index (index)}
      <Leaf {page} width={widthOf(page)} lowInk={false} label="Side {index + 1}" />
    {/each}
    {#if preview.value?.total === 0}
      <Empty title="Nothing to show" text="The players know nothing of it." />
    {/if}
  </section>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 100vw;
    max-width: none;
    height: 100vh;
    max-height: none;
    padding: 0;
    border: 0;
    background: var(--paper);
    color: var(--ink);
  }

  .bar {
    padding: 10px 20px;
    border-bottom: 1px solid var(--line);
  }

  section {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    place-content: safe center center;
    background: var(--sunk);
    outline-offset: -2px;
  }
</style>
