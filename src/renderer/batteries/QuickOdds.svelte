<script lang="ts">
  import type { ShotPreview } from '../../shared/contract/shots';
  import { number } from '../../shared/format';
  import Explained from '../ui/Explained.svelte';
  import DieField from './DieField.svelte';
  import HitsOn from './HitsOn.svelte';
  import { SIDES, type Purpose, type TypedDice } from './typed-dice.svelte';

  /** The chances of one shot, each beside the field for its die. */
  const { gunId, gun, typed }: { gunId: string; gun: ShotPreview; typed: TypedDice } = $props();
</script>

{#snippet die(purpose: Purpose, label: string)}
  <DieField
    {label}
    sides={SIDES[purpose]}
    bind:value={() => typed.of(gunId)[purpose], (text) => typed.set(gunId, { [purpose]: text })}
  />
{/snippet}

<dl class="odds sheet" {@attach (odds) => void setTimeout(() => odds.querySelector('input')?.focus())}>
  <div>
    <dt class="caption">Burst</dt>
    <dd class="row">
      <span class="figure">
        <Explained label="Chance of bursting" text="{gun.burst.value}%" terms={gun.burst.terms} />
      </span>
      {#if gun.burst.value}{@render die('burst', 'Your d100')}<span class="small faint">d100</span>{/if}
    </dd>
  </div>
  <div>
    <dt class="caption">Hits on</dt>
    <dd class="row">
      <span class="figure">
        {#if gun.attack}<HitsOn attack={gun.attack} />{:else}placed{/if}
      </span>
      {#if gun.attack}{@render die('attack', 'Your d20')}<span class="small faint">d20</span>{/if}
    </dd>
  </div>
  {#if gun.misfire.value}
    <div>
      <dt class="caption">Misfire</dt>
      <dd class="figure">
        <Explained label="Chance of a misfire" text="{gun.misfire.value}%" terms={gun.misfire.terms} />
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
{#if typed.fault}<p class="small danger" role="alert">{typed.fault}</p>{/if}

<style>
  .odds {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 22px;
  }

  .figure {
    font-size: 20px;
  }
</style>
