import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'tests/**', 'cypress/**'];

/** Matches a relative import that climbs into one of the top-level `folders`. */
const climbsInto = (...folders) => `^(\\.\\./)+(${folders.join('|')})(/|$)`;

/** Imports run one way; docs/architecture.md gives the reasons. */
const forbid = (files, patterns, ignores = []) => ({
  files,
  ignores: [...TESTS, ...ignores],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

export default ts.config(
  {
    ignores: [
      'build',
      'data',
      '.cache',
      'test-results',
      'playwright-report',
      'schemas/sanity-types.ts',
    ],
  },
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'max-lines': ['error', 300],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { ignoreRestSiblings: true, argsIgnorePattern: '^_' },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: [...TESTS, '*.config.ts', 'studio/*.config.ts'],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      // Remix loaders answer by throwing a Response.
      '@typescript-eslint/only-throw-error': ['error', { allow: ['Response', 'TypedResponse'] }],
    },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['{app,studio}/**/*.{ts,tsx}'],
    extends: [jsxA11y.flatConfigs.recommended, reactHooks.configs['recommended-latest']],
    rules: { 'react-hooks/exhaustive-deps': 'error' },
  },
  forbid(
    ['schemas/**'],
    [
      {
        regex: `^~/|^sanity(/|$)|${climbsInto('app', 'seed', 'server', 'studio')}`,
        message: 'schemas/ imports nothing else of ours, and takes defineType from @sanity/types.',
      },
    ],
  ),
  forbid(
    ['app/**'],
    [
      {
        regex: `^@sanity/client$|${climbsInto('server')}`,
        allowTypeImports: true,
        message: "app/ gets the server's services through the load context; import types only.",
      },
      {
        regex: '^react(-dom)?$',
        importNames: ['use', 'useActionState', 'useEffectEvent', 'useFormStatus', 'useOptimistic'],
        message: 'The types are those of React 19, but the site runs React 18.',
      },
      { regex: climbsInto('seed', 'studio'), message: 'The site reads content from the dataset.' },
    ],
  ),
  forbid(
    ['server/**'],
    [{ regex: `^~/|${climbsInto('app', 'studio')}`, message: 'The server only mounts the site.' }],
  ),
  forbid(
    ['server/dataset/**'],
    [
      {
        regex: `^~/|${climbsInto('app', 'schemas', 'seed', 'studio', 'content', 'enquiries', 'staff', 'settings')}`,
        message: 'The embedded dataset knows nothing of this site.',
      },
    ],
  ),
  forbid(
    ['studio/**', 'seed/**'],
    [
      {
        regex: `^~/|${climbsInto('app', 'server')}`,
        allowTypeImports: true,
        message: 'Of our code, only schemas/ is shared; import types alone from the rest.',
      },
    ],
  ),
);
