<script lang="ts">
  import type { Preset } from '../../shared/model/header';
  import { PRESET, PRESET_HELP } from '../../shared/labels';
  import Segmented from '../ui/Segmented.svelte';
  import TextField from '../ui/TextField.svelte';

  let { name = $bindable(), preset = $bindable(), error }: { name: string; preset: Preset; error?: string } = $props();
</script>

<TextField label="Campaign name" bind:value={name} {error} autofocus />
<div class="stack" style:gap="3px">
  <Segmented label="Rules" options={PRESET} bind:value={preset} />
  <p class="small faint">{PRESET_HELP[preset]}</p>
</div>
