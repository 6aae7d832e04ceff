<script lang="ts" module>
  import type { PlayersBridge, Scene } from '../../shared/scene';

  declare global {
    interface Window {
      players: PlayersBridge;
    }
  }
</script>

<script lang="ts">
  import SceneView from './SceneView.svelte';

  let scene = $state.raw<Scene>({ kind: 'blank' });
  window.players.onScene((json) => (scene = JSON.parse(json) as Scene));
</script>

<main><SceneView {scene} animated /></main>

<style>
  main {
    height: 100%;
    cursor: none;
    user-select: none;
  }
</style>
