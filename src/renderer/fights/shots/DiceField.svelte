<script lang="ts">
  import type { NextShot } from '../../../shared/contract/shots';
  import { askLabel, askText } from '../../../shared/rolls';
  import { digitOf } from '../../ui/keys';
  import type { TypedDice } from './typed-dice.svelte';

  interface Props {
    label: string;
    typed: TypedDice;
    gunId: string;
    shot: NextShot;
    /** Has the names of its dice always under it, and not only while it is typed in. */
    spelled?: boolean;
  }

  /** The dice that were rolled at the table, in the order rolled. What is left out, the app rolls. */
  const { label, typed, gunId, shot, spelled = false }: Props = $props();
  const id = $props.id();
  let focused = $state(false);
  const text = $derived(typed.of(gunId).text);
  const fault = $derived(typed.faultOf(gunId, shot));
  /** Which die of its shot comes next, or is being typed. */
  const turn = $derived((text.split(/[,;]/).at(-1) ?? '').trimStart().split(/\s+/).length - 1);

  const set = (text: string): void => typed.set(gunId, { text, asked: askText(shot.asks) });

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const digit = digitOf(event);
    if (!digit || digit === event.key) return;
    event.preventDefault();
    document.execCommand('insertText', false, digit);
  }
</script>

{#snippet order()}
  {#each shot.asks as ask, index (ask.purpose)}
    {index ? ', ' : ''}<span class={{ turn: focused && index === turn }}>{askLabel(ask)}</span>
  {/each}{#if shot.mostShots > 1}. A comma between shots, up to {shot.mostShots}{/if}
  {#if fault}<div class="danger" role="alert">{fault}</div>{/if}
{/snippet}

<input
  data-dice={gunId}
  class={{ typed: text }}
  autocomplete="off"
  spellcheck="false"
  placeholder={shot.asks.map(({ count, sides }) => `${count > 1 ? count : ''}d${sides}`).join(' ')}
  aria-label={label}
  aria-describedby={spelled || focused ? id : undefined}
  aria-invalid={!!fault}
  style:anchor-name={focused ? '--dice' : undefined}
  bind:value={() => text, set}
  {onkeydown}
  onfocus={({ currentTarget }) => {
    currentTarget.select();
    focused = true;
  }}
  onblur={() => queueMicrotask(() => (focused = false))}
/>
{#if spelled}
  <div {id} class="small faint">{@render order()}</div>
{:else if focused}
  <div {id} popover="manual" class="popover tip" {@attach (tip) => tip.showPopover()}>{@render order()}</div>
{/if}

<style>
  input[data-dice] {
    width: 100%;
    min-height: 24px;
    padding-block: 0;
    font-weight: 600;
    word-spacing: 3px;
  }

  input[data-dice].typed {
    border-color: var(--brass);
    background: var(--brass-wash);
  }

  input::placeholder {
    font-size: 12px;
    font-weight: 400;
    word-spacing: 0;
  }

  [popover].popover.tip {
    max-width: 480px;
    padding: 3px 9px;
    position-anchor: --dice;
    position-area: bottom span-left;
    color: var(--faint);
    pointer-events: none;
  }

  .turn {
    color: var(--ink);
    font-weight: 600;
  }
</style>
