<script lang="ts">
  import { ICONS, type IconName } from './icons';

  const { name, size = 16 }: { name: IconName; size?: number } = $props();
</script>

<svg viewBox="0 0 20 20" width={size} height={size} aria-hidden="true"><path d={ICONS[name]} /></svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.4;
    vertical-align: -0.2em;
  }
</style>
