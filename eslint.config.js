import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import importX, { createNodeResolver } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import svelteConfig from './svelte.config.js';

const SOURCE = 'src/**/*.{ts,svelte}';
const TESTS = ['**/*.test.{ts,js}', 'e2e/**'];
const EXTENSIONS = ['.ts', '.js', '.svelte'];

const DEXIE = { regex: '^dexie($|/)', message: 'Only src/main/store talks to the database.' };
const PLATFORM = {
  regex: `^(node:|(electron|${builtinModules.join('|')})($|/))`,
  message: 'This folder runs without Electron and Node.',
};

const FAMILY = ':matches([name="family"], [property.name="family"], [expression.property.name="family"])';
const FAMILY_TEST = {
  selector: `:matches(BinaryExpression:has(> Literal), SwitchStatement) > ${FAMILY}`,
  message: 'Ask weaponKind() what it does, so that a new kind of weapon is a row in shared/weapon-kinds.ts.',
};

/** The folders of main. Each may import only those of later rows; the entry points above them all may import any. */
const LAYERS = [
  ['calls'],
  ['planner'],
  ['scene'],
  ['print'],
  ['exchange'],
  ['campaign'],
  ['store'],
  ['windows', 'desktop.ts', 'long-work.ts'],
];

const ZONES = [
  ...LAYERS.flatMap((layer, at) =>
    layer.map((folder) => ({
      target: `src/main/${folder}`,
      from: 'src/main',
      except: [folder, ...LAYERS.slice(at + 1).flat(), 'rules'],
      message: 'The folders of main depend one way. See docs/architecture.md.',
    })),
  ),
  {
    target: ['src/main/scene', 'src/main/print', 'src/main/exchange/outputs'],
    from: 'src/main/campaign',
    except: ['./players/copy.ts'],
    message: 'Whatever is handed out is made from a CampaignCopy alone, so that it cannot reach a secret.',
  },
  {
    target: 'src/renderer/scene',
    from: 'src/renderer',
    except: ['./scene', './drawing', './ui/fonts.css', './ui/theme.css'],
    message: 'The players’ window draws the scene that it is sent, and has no way to main.',
  },
  { target: 'src/shared', from: ['src/main', 'src/renderer'], message: 'Shared code imports neither side.' },
  { target: 'src/renderer', from: 'src/main', message: 'The renderer reaches main only through calls.' },
  { target: 'src/main', from: 'src/renderer', message: 'Main reaches the renderer only through events.' },
  { target: 'src/main/rules', from: 'src/main', except: ['./rules'], message: 'Rules know nothing of the app.' },
];

/** The cycle check reads imports only at a file's top level, so it is shown a component's scripts without the markup. */
const componentScripts = {
  parseForESLint(component, options) {
    const scripts = [...component.matchAll(/<script(?:"[^"]*"|[^">])*>(.*?)<\/script>/gs)].map(([, code]) => code);
    return ts.parser.parseForESLint(scripts.join('\n'), options);
  },
};

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': EXTENSIONS,
      'import-x/parsers-next': [
        { extensions: ['.ts'], parser: ts.parser },
        { extensions: ['.svelte'], parser: componentScripts },
      ],
      'import-x/resolver-next': [createNodeResolver({ extensions: EXTENSIONS })],
    },
    rules: {
      eqeqeq: ['error', 'smart'],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      // Guns and batteries are kept in records by id, and `delete` is how an immer draft loses one.
      '@typescript-eslint/no-dynamic-delete': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, extraFileExtensions: ['.svelte'], svelteConfig } },
    // The type checker knows the names in scope better.
    rules: { 'no-undef': 'off', 'svelte/no-at-html-tags': 'error' },
  },
  {
    files: [SOURCE],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      'no-restricted-syntax': ['error', FAMILY_TEST],
    },
  },
  {
    files: [SOURCE],
    ignores: [...TESTS, '**/testing.ts'],
    rules: { 'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones: ZONES }] },
  },
  {
    files: ['src/main/**/*.ts'],
    ignores: ['src/main/store/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [DEXIE] }] },
  },
  {
    files: ['src/{shared,renderer,main/rules}/**/*.{ts,svelte}'],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [DEXIE, PLATFORM] }] },
  },
  {
    files: ['src/main/rules/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'crypto', 'process', 'fetch', 'setTimeout'].map((name) => ({
          name,
          message: 'Rules are pure: pass in the time and the dice.',
        })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Roll the seeded dice.' }],
    },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: ['bench/**', 'e2e/**', 'scripts/**'], languageOptions: { globals: globals.browser } },
);
