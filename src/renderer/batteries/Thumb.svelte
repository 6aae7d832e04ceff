<script lang="ts">
  import type { GunLook } from '../../shared/look';
  import GunDrawing from '../drawing/GunDrawing.svelte';

  const { look }: { look: GunLook } = $props();
  // Every reply brings a new object. As text it compares equal, so a volley redraws only the guns that changed.
  const text = $derived(JSON.stringify(look));
  const steady = $derived(JSON.parse(text) as GunLook);
</script>

<span><GunDrawing look={steady} detail="thumb" /></span>

<style>
  span {
    display: block;
    flex: none;
    width: 56px;
    height: 30px;
    content-visibility: auto;
  }
</style>
