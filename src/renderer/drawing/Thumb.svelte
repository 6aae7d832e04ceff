<script lang="ts">
  import type { GunLook } from '../../shared/look';
  import GunDrawing from './GunDrawing.svelte';

  const { look }: { look: GunLook } = $props();
</script>

<span><GunDrawing {look} detail="thumb" /></span>

<style>
  span {
    display: block;
    flex: none;
    width: 56px;
    height: 30px;
    content-visibility: auto;
  }

  /* In a small window the name needs the room. */
  @media (width < 1180px) {
    span {
      display: none;
    }
  }
</style>
