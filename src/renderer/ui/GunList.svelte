<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { GunFilter, GunRow } from '../../shared/contract/gun-search';
  import { clamp } from '../../shared/units';
  import { call, query } from './client.svelte';
  import GunLine from './GunLine.svelte';
  import Icon from './Icon.svelte';
  import { matches } from './keys';

  interface Props {
    filter: GunFilter;
    selected: string[];
    /** `many` selects as a file manager does; `ticks` turns a gun on or off at each click. */
    mode: 'one' | 'many' | 'ticks';
    /** On Enter or a double click. */
    onopen?: () => unknown;
    empty: Snippet;
  }

  let { filter, selected = $bindable(), mode, onopen, empty }: Props = $props();

  const ROW_PX = 50;
  /** Rows are fetched in a window that moves by this many, and reaches as far again past each end of the view. */
  const STRIDE = 15;
  const listId = $props.id();

  let list = $state<VListHandle>();
  /** Not `clientHeight`, which would lay the page out before the guns had been asked for. */
  let box = $state<DOMRectReadOnly>();
  let top = $state(0);
  /** The gun that the keys move from, and the one that a range runs from. */
  let cursor = $state<string>();
  let anchor: string | undefined;

  const inView = $derived(Math.ceil((box?.height ?? 0) / ROW_PX));
  const offset = $derived(Math.max(0, Math.floor(top / STRIDE) - 1) * STRIDE);
  // At least a stride is in view, so that the first question need not be asked again once the list is measured.
  const limit = $derived((Math.max(1, Math.ceil(inView / STRIDE)) + 3) * STRIDE);
  const page = query('guns.search', () => ({ ...filter, offset, limit }));
  const total = $derived(page.value?.total ?? 0);
  /** A gun's row is keyed by its id, so that a click that began on it cannot end on another gun. */
  const slots = $derived.by(() => {
    const all = new Array<GunRow | null>(total).fill(null);
    if (page.value) all.splice(page.value.offset, page.value.rows.length, ...page.value.rows);
    return all;
  });
  const chosen = $derived(new Set(selected));

  $effect.pre(() => {
    $state.snapshot(filter);
    top = 0;
    untrack(() => list?.getScrollOffset() && list.scrollTo(0));
  });

  let lastPlace = 0;
  $effect(() => {
    const index = page.value?.rows.findIndex(({ id }) => id === cursor) ?? -1;
    if (page.value && index >= 0) lastPlace = page.value.offset + index;
  });

  /** Where the cursor last stood, even if its gun has since gone. */
  export function place(): number {
    return lastPlace;
  }

  /** Every id in order. Only ranges and keys need it, so it is asked for then. */
  export async function order(): Promise<string[]> {
    const result = await call('guns.matching', filter);
    return result.ok ? result.value : [];
  }

  /** Scrolls to a gun, and says whether the list has it. */
  export async function reveal(id: string): Promise<boolean> {
    const index = (await order()).indexOf(id);
    if (index < 0) return false;
    cursor = anchor = id;
    list?.scrollToIndex(index, { align: 'nearest' });
    return true;
  }

  export async function selectAll(): Promise<void> {
    selected = await order();
  }

  function toggle(id: string): void {
    cursor = anchor = id;
    selected = chosen.has(id) ? selected.filter((other) => other !== id) : [...selected, id];
  }

  function extend(ids: string[], id: string): void {
    const to = ids.indexOf(id);
    const from = anchor !== undefined && ids.includes(anchor) ? ids.indexOf(anchor) : to;
    const range = ids.slice(Math.min(from, to), Math.max(from, to) + 1);
    cursor = id;
    selected = mode === 'ticks' ? [...selected, ...range.filter((other) => !chosen.has(other))] : range;
  }

  /** A range is of the list as it stood at the press, which may save a field and so re-sort it. */
  let atPress: Promise<string[]> | undefined;

  async function click({ ctrlKey, metaKey }: MouseEvent, id: string): Promise<void> {
    if (atPress) extend(await atPress, id);
    else if (mode === 'ticks' || (mode === 'many' && (ctrlKey || metaKey))) toggle(id);
    else selected = [(cursor = anchor = id)];
  }

  export async function step(by: number, { shiftKey, ctrlKey, metaKey }: Partial<KeyboardEvent> = {}): Promise<void> {
    const ids = await order();
    const index = clamp(ids.indexOf(cursor ?? selected[0] ?? '') + by, 0, ids.length - 1);
    const id = ids[index];
    if (id === undefined) return;
    list?.scrollToIndex(index, { align: 'nearest' });
    if (mode !== 'one' && shiftKey) extend(ids, id);
    else if (mode === 'ticks' || (mode === 'many' && (ctrlKey || metaKey))) cursor = anchor = id;
    else selected = [(cursor = anchor = id)];
  }

  /** A search field above the list hands it the keys that have no meaning in a line of text. */
  export function steer(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1, PageDown: inView - 1, PageUp: 1 - inView }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    void step(by, event);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Home' || event.key === 'End') void step(event.key === 'End' ? Infinity : -Infinity, event);
    else if (event.key === 'Enter') onopen?.();
    else if (mode !== 'one' && event.key === ' ' && cursor) toggle(cursor);
    else if (mode !== 'one' && matches(event, 'CmdOrCtrl+A')) void selectAll();
    else return steer(event);
    event.preventDefault();
  }
</script>

<div class="guns" bind:contentRect={box}>
  {#if page.value && !total}
    {@render empty()}
  {:else}
    <VList
      bind:this={list}
      data={slots}
      getKey={(row, index) => row?.id ?? index}
      itemSize={ROW_PX}
      bufferSize={ROW_PX * 2}
      onscroll={(pixels) => (top = Math.floor(pixels / ROW_PX))}
      role="listbox"
      tabindex={0}
      aria-label="Guns"
      aria-multiselectable={mode !== 'one'}
      aria-activedescendant={page.value?.rows.slice(top - offset, top - offset + inView).some(({ id }) => id === cursor)
        ? `${listId}-${cursor}`
        : undefined}
      {onkeydown}
    >
      {#snippet children(row, index)}
        {#if row}
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the keys) -->
          <div
            id="{listId}-{row.id}"
            class={['row gun', { selected: chosen.has(row.id), cursor: row.id === cursor }]}
            style:height="{ROW_PX}px"
            role="option"
            aria-selected={chosen.has(row.id)}
            aria-posinset={index + 1}
            aria-setsize={total}
            data-repeats
            onmousedown={({ shiftKey }) => (atPress = mode !== 'one' && shiftKey ? order() : undefined)}
            onclick={(event) => click(event, row.id)}
            ondblclick={() => mode !== 'ticks' && onopen?.()}
          >
            {#if mode === 'ticks'}
              <span class="tick">
                {#if chosen.has(row.id)}<Icon name="check" size={14} />{/if}
              </span>
            {/if}
            <GunLine {row} sort={filter.sort} />
          </div>
        {:else}
          <div class="gun" style:height="{ROW_PX}px"></div>
        {/if}
      {/snippet}
    </VList>
  {/if}
</div>

<style>
  .guns {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .guns :global([role='listbox']:focus-visible) {
    outline: 0;
  }

  .guns :global([role='listbox']:focus-visible:not([aria-activedescendant])),
  .guns :global([role='listbox']:focus-visible .cursor) {
    outline: 2px solid var(--brass);
    outline-offset: -2px;
  }

  .gun {
    gap: 10px;
    padding: 0 10px 0 12px;
    border-bottom: 1px solid var(--line);
    cursor: default;
    user-select: none;
  }

  .gun:hover:not(.selected) {
    background: var(--hover);
  }

  .selected {
    box-shadow: inset 3px 0 var(--brass-bright);
  }

  .tick {
    display: flex;
    flex: none;
    width: 16px;
    height: 16px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--plate);
  }
</style>
