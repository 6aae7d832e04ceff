<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PlatformLook } from '../../shared/platforms';
  import { elevationOf, type Elevation } from '../../shared/engraving/elevation';
  import type { Detail } from '../../shared/engraving/engrave';
  import InkedPaths from './InkedPaths.svelte';

  interface Props {
    look: PlatformLook;
    /** `thumb` is for anything under some 300 px wide, and leaves out the hatching and the guns. */
    detail?: Detail;
    lowInk?: boolean;
    /** What a screen reader says. Without it the drawing is decoration. */
    label?: string;
    /** Lies over the drawing's own frame, to mark or pick its parts. */
    over?: Snippet<[Elevation['spans']]>;
  }

  const { look, detail = 'full', lowInk = false, label, over }: Props = $props();

  // Every reply brings a new object. As text it compares equal, so it is drawn again only when it has changed.
  const text = $derived(JSON.stringify(look));
  const { viewBox, paths, spans } = $derived(elevationOf(JSON.parse(text) as PlatformLook, detail, lowInk));
</script>

<!-- It fills its parent, which must have a height. -->
<span class="room">
  <span class="frame" style:--ratio={viewBox[2] / viewBox[3]}>
    <svg viewBox={viewBox.join(' ')} role={label && 'img'} aria-label={label} aria-hidden={label ? undefined : true}>
      <InkedPaths {paths} />
    </svg>
    {@render over?.(spans)}
  </span>
</span>

<style>
  .room {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    container-type: size;
  }

  .frame {
    position: relative;
    width: min(100cqw, 100cqh * var(--ratio));
    aspect-ratio: var(--ratio);
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
