<script lang="ts">
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';

  const { places }: { places: string[] } = $props();
  const submission = new Submission();
  const text = $derived(places.join('\n'));
</script>

<div>
  <TextField
    label="Places where powder works"
    hint="One to a line. A gun or a fight anywhere else fires duds."
    multiline
    value={text}
    error={submission.error?.message}
    oncommit={(typed) =>
      submission.run('rules.powderPlaces', { places: typed.split('\n').filter((line) => line.trim()) })}
  />
</div>

<style>
  div {
    padding: 8px 8px 8px 28px;
    border-bottom: 1px solid var(--line);
  }
</style>
