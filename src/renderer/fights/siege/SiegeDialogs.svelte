<script lang="ts">
  import type { CombatantView, FightView } from '../../../shared/contract/fights';
  import BombardDialog from './BombardDialog.svelte';
  import ComeAboutDialog from './ComeAboutDialog.svelte';
  import GarrisonDialog from './GarrisonDialog.svelte';
  import MoveGunsDialog from './MoveGunsDialog.svelte';
  import { shipFor } from './platforms';
  import type { Siege } from './siege.svelte';
  import StormDialog from './StormDialog.svelte';

  const { fight, siege, chosen }: { fight: FightView; siege: Siege; chosen: CombatantView[] } = $props();
  const ship = $derived(shipFor(fight, chosen.at(-1)));
  const onclose = (): void => (siege.dialog = undefined);
  $effect(() => onclose);
</script>

{#if siege.dialog === 'bombard'}
  <BombardDialog {fight} {siege} {onclose} />
{:else if siege.dialog === 'storm'}
  <StormDialog {fight} current={chosen.at(-1)} {onclose} />
{:else if siege.dialog === 'guns'}
  <MoveGunsDialog {fight} {chosen} {onclose} />
{:else if siege.dialog === 'garrison'}
  <GarrisonDialog {fight} {onclose} />
{:else if siege.dialog === 'about' && ship}
  <ComeAboutDialog {fight} first={ship} {onclose} />
{/if}
