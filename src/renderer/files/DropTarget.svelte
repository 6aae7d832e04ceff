<script lang="ts">
  import { act } from '../ui/client.svelte';
  import { toast } from '../ui/toasts.svelte';

  // Entering a child comes before leaving its parent, so only a count tells when the file has left the window.
  let depth = $state(0);

  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

  function drop(event: DragEvent): void {
    if (!hasFiles(event)) return;
    event.preventDefault();
    depth = 0;
    // What is half typed is saved in its own campaign first.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (others.length > 0) toast('Drop one file at a time.');
    else if (file) void act('files.open', { path: window.linstock.pathOf(file) });
  }
</script>

<svelte:window
  ondragenter={(event) => hasFiles(event) && (depth += 1)}
  ondragleave={(event) => hasFiles(event) && (depth = Math.max(0, depth - 1))}
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  ondrop={drop}
/>

{#if depth > 0}
  <div class="veil">
    <div class="plate stack">
      <h2>Drop to import</h2>
      <p class="faint">A .linstock campaign, or a sheet of guns as .xlsx or CSV. You see a sheet before it comes in.</p>
    </div>
  </div>
{/if}

<style>
  .veil {
    position: fixed;
    z-index: 10;
    display: grid;
    inset: 0;
    background: color-mix(in srgb, var(--paper) 80%, transparent);
    outline: 2px dashed var(--brass);
    outline-offset: -14px;
    place-items: center;
    pointer-events: none;
  }

  .plate {
    padding: 28px 40px;
    text-align: center;
  }
</style>
