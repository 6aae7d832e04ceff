<script lang="ts">
  import type { FightView } from '../../../shared/contract/fights';
  import { count, number } from '../../../shared/format';
  import { act } from '../../ui/client.svelte';
  import { isCreature, type Heading } from './roster';

  const { fight, heading, stride }: { fight: FightView; heading: Heading; stride: number } = $props();
  const { name, foe, position } = $derived(heading);
  const side = $derived(foe ? 'foe' : 'ours');
  const walks = $derived(
    fight.combatants.some(
      (one) => one.foe === foe && (isCreature(one) || one.kind === 'ship') && one.readiness !== 'out',
    ),
  );
  const stepText = $derived(`${stride < 0 ? 'Draw back' : 'Close'} ${number(Math.abs(stride))} yd`);
</script>

<div class="row">
  <span class="caption ellipsis">{name}{heading.side && position ? `: ${position.name}` : ''}</span>
  {#if heading.side && fight.initiative}
    {const turn = $derived(fight.turn === side || fight.turn === 'both')}
    <span class={['badge', { brass: turn }]}>Initiative {fight.initiative[side]}{turn ? ', fires next' : ''}</span>
  {/if}
  {#if position?.smoke}<span class="badge brass">Smoke: {count(position.smoke, 'band')} further</span>{/if}
  <span class="grow"></span>
  {#if heading.side && walks}
    <button
      class="quiet small"
      aria-label="{stepText}: {name}"
      onclick={() => act('fights.close', { id: fight.id, side, yards: stride })}
    >
      {stepText}
    </button>
  {/if}
</div>

<style>
  button.quiet {
    min-height: 24px;
    color: var(--brass);
  }
</style>
