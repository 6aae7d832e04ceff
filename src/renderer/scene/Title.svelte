<script lang="ts">
  import { SOME_CANNON } from '../../shared/look';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import { fitted } from './fit';

  const { name }: { name: string } = $props();
</script>

<div class="title">
  <header {@attach fitted}><h1>{name}</h1></header>
  <figure><GunDrawing look={{ ...SOME_CANNON, ornament: 'princely' }} /></figure>
</div>

<style>
  .title {
    display: grid;
    grid-template: minmax(0, 2fr) minmax(0, 4fr) / minmax(0, 1fr);
    gap: 28px;
    height: 100%;
    padding: 10px 60px 36px;
  }

  header {
    display: grid;
    align-content: safe end;
    overflow: hidden;
  }

  h1 {
    padding-bottom: 0.2em;
    font-size: calc(92px * var(--fit, 1));
    font-weight: 400;
    text-align: center;
    text-wrap: balance;
  }

  h1::after {
    display: block;
    width: 180px;
    margin: 0.25em auto 0;
    border-top: 5px double var(--brass-bright);
    content: '';
  }
</style>
