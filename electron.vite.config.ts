import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

// Libraries are bundled, so that the app ships without node_modules and starts from few files.
const bundled = { externalizeDeps: false, minify: true, reportCompressedSize: false };

/** V8 then compiles a whole file in one go and caches that, in place of each function at its first use in every run. */
const compiledWhole: Plugin = {
  name: 'compiled-whole',
  generateBundle: {
    // The hint counts only on the first line, and Vite writes its own above a banner.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

export default defineConfig({
  main: {
    resolve: {
      alias: {
        // Under Node, fontkit's Unicode tables would be read from a file that is not bundled.
        '#binary-trie': resolve('node_modules/unicode-properties/binaryTrie.browser.js'),
        // It unzips workbooks. Its ES module declares `require`, which electron-vite then declares again.
        fflate: resolve('node_modules/fflate/lib/node.cjs'),
      },
    },
    build: {
      ...bundled,
      rolldownOptions: {
        // The `linstock` command reads its arguments with the same code before it starts Electron.
        input: { index: 'src/main/index.ts', 'command-line': 'src/main/shell/command-line.ts' },
        preserveEntrySignatures: 'allow-extension',
        // Chunks stay beside the entry, since the pages and preloads are found from `import.meta.dirname`.
        output: { format: 'es', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      ...bundled,
      // A sandboxed preload must be one CommonJS file.
      isolatedEntries: true,
      rolldownOptions: {
        input: {
          window: 'src/main/shell/preload.ts',
          players: 'src/main/shell/players-preload.ts',
          store: 'src/main/store/preload.ts',
        },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    plugins: [svelte({ configFile: 'svelte.config.js' }), compiledWhole],
    build: {
      minify: true,
      reportCompressedSize: false,
      // The content security policy allows no font from a data: URL.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: {
          index: resolve('src/renderer/index.html'),
          paper: resolve('src/renderer/paper.html'),
          players: resolve('src/renderer/players.html'),
        },
        // Main finds the fonts by name, to embed them in a PDF.
        output: { assetFileNames: 'assets/[name][extname]' },
      },
    },
  },
});
