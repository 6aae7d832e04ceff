<script lang="ts">
  import { act } from '../ui/client.svelte';
  import { go, place } from '../ui/navigation.svelte';

  // A campaign that was left in the middle of a fight opens in that fight, unless the DM has already gone elsewhere.
  const opening = place();
  void act('fights.setting', {}, ({ underWay }) => {
    if (underWay && place() === opening) go('batteries', { fightId: underWay });
  });
</script>
