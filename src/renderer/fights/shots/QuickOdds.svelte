<script lang="ts">
  import type { ShotPreview } from '../../../shared/contract/shots';
  import { number } from '../../../shared/format';
  import { isEngineForm } from '../../../shared/weapon-kinds';
  import Explained from '../../ui/Explained.svelte';
  import DiceField from './DiceField.svelte';
  import HitsOn from './HitsOn.svelte';
  import type { TypedDice } from './typed-dice.svelte';

  /** The chances of one shot, and the field for its dice. */
  const { gunId, gun, typed }: { gunId: string; gun: ShotPreview; typed: TypedDice } = $props();
  let odds = $state<HTMLElement>();

  export function toDice(): void {
    odds?.querySelector('input')?.focus();
  }
</script>

<div class="stack sheet" style:--gap="4px" bind:this={odds} {@attach () => void setTimeout(toDice)}>
  <dl class="row wrap" style:--gap="8px 28px">
    {#if gun.misfire.value}
      <div>
        <dt class="caption">Misfire</dt>
        <dd><Explained label="Chance of a misfire" text="{gun.misfire.value}%" terms={gun.misfire.terms} /></dd>
      </div>
    {/if}
    {#if !isEngineForm(gun.form)}
      <div>
        <dt class="caption">Burst</dt>
        <dd><Explained label="Chance of bursting" text="{gun.burst.value}%" terms={gun.burst.terms} /></dd>
      </div>
    {/if}
    <div>
      <dt class="caption">Hits on</dt>
      <dd>
        {#if gun.attack}<HitsOn attack={gun.attack} />{:else}placed{/if}
      </dd>
    </div>
    {#if gun.shotsLeft !== null}
      <div>
        <dt class="caption">Shots left</dt>
        <dd>{number(gun.shotsLeft)}</dd>
      </div>
    {/if}
  </dl>
  {#if gun.asks.length || typed.of(gunId).text}<DiceField label="Your dice" {typed} {gunId} shot={gun} spelled />{/if}
</div>

<style>
  dd {
    font-size: 20px;
  }
</style>
