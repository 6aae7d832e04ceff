<script lang="ts">
  import { act } from '../ui/client.svelte';
  import { go, place } from '../ui/navigation.svelte';

  // A campaign that was left in the middle of a fight opens in that fight, unless the DM has already gone elsewhere.
  void act('fights.setting', {}, ({ underWay }) => {
    const { screen, to } = place();
    if (underWay && screen === 'armory' && !to.gunIds) go('fights', { fightId: underWay });
  });
</script>
