<script lang="ts">
  import type { ShotPreview } from '../../shared/contract/shots';
  import { number } from '../../shared/format';
  import Explained from '../ui/Explained.svelte';
  import DieField from './DieField.svelte';
  import HitsOn from './HitsOn.svelte';
  import type { TypedDice } from './typed-dice.svelte';

  /** The chances of one shot, each beside the field for its die. */
  const { gunId, gun, typed }: { gunId: string; gun: ShotPreview; typed: TypedDice } = $props();
  let odds = $state<HTMLElement>();

  export function toFirstDie(): void {
    odds?.querySelector('input')?.focus();
  }

  const damage = $derived(typed.of(gunId).damage?.dice ?? gun.damage);

  /** As in a fight, Space goes to the next die. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const dice = [...event.currentTarget.querySelectorAll('input')];
    const from = dice.findIndex((die) => die === event.target);
    if (event.key !== ' ' || from < 0) return;
    event.preventDefault();
    dice[(from + 1) % dice.length]?.focus();
  }
</script>

<dl class="odds sheet" onkeydowncapture={onkeydown} bind:this={odds} {@attach () => void setTimeout(toFirstDie)}>
  <div>
    <dt class="caption">Burst</dt>
    <dd class="row">
      <span class="figure">
        <Explained label="Chance of bursting" text="{gun.burst.value}%" terms={gun.burst.terms} />
      </span>
      {#if gun.burst.value}<DieField label="Your d100" {typed} {gunId} die="burst" named />{/if}
    </dd>
  </div>
  <div>
    <dt class="caption">Hits on</dt>
    <dd class="row">
      <span class="figure">
        {#if gun.attack}<HitsOn attack={gun.attack} />{:else}placed{/if}
      </span>
      {#if gun.attack}<DieField label="Your d20" {typed} {gunId} die="attack" named />{/if}
    </dd>
  </div>
  {#if damage}
    <div>
      <dt class="caption">Damage</dt>
      <dd class="row"><DieField label="Your damage dice" {typed} {gunId} die={damage} named /></dd>
    </div>
  {/if}
  {#if gun.misfire.value || typed.of(gunId).misfire}
    <div>
      <dt class="caption">Misfire</dt>
      <dd class="row">
        <span class="figure">
          <Explained label="Chance of a misfire" text="{gun.misfire.value}%" terms={gun.misfire.terms} />
        </span>
        <DieField label="Your misfire die" {typed} {gunId} die="misfire" named />
      </dd>
    </div>
  {/if}
  {#if gun.shotsLeft !== null}
    <div>
      <dt class="caption">Shots left</dt>
      <dd class="figure">{number(gun.shotsLeft)}</dd>
    </div>
  {/if}
</dl>
{#if typed.fault}<p class="small danger" role="alert">{typed.fault.text}</p>{/if}

<style>
  .odds {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 16px;
  }

  dd {
    gap: 5px;
    min-height: 28px;
  }

  .figure {
    font-size: 20px;
  }
</style>
