<script lang="ts">
  import type { FightView } from '../../../shared/contract/fights';
  import Keys from '../../ui/Keys.svelte';
  import { partsOf, silencedGuns, wallsOf } from './platforms';
  import type { Siege } from './siege.svelte';

  /** What a breach calls for, until it is done. */
  const { fight, siege }: { fight: FightView; siege: Siege } = $props();
  const refuge = $derived(fight.platforms.some((one) => partsOf(fight, one).some(({ down }) => !down)));
  const stormed = $derived(fight.combatants.some(({ kind, readiness }) => kind === 'troop' && readiness !== 'out'));
</script>

{#if refuge && silencedGuns(fight).length > 0}
  <button class="small" onclick={() => (siege.dialog = 'guns')}>Move silenced guns<Keys keys="Z" /></button>
{/if}
{#if !stormed && wallsOf(fight).some(({ kind, down }) => kind === 'part' && down)}
  <button class="small" onclick={() => (siege.dialog = 'storm')}>Storm the breach<Keys keys="Shift+J" /></button>
{/if}

<style>
  button.small {
    border-color: var(--brass);
    background: var(--brass-wash);
  }
</style>
