import fraunces from '~fonts/fraunces.woff2?url';
import inter from '~fonts/inter.woff2?url';
import contours from '~/ui/contours.svg';
import { ICON_SPRITE } from '~/ui/icon-sprite.server';
import theme from '~/ui/theme.css?inline';
import bootSource from './boot.js?raw';
import drawSource from './draw-in-steps.js?raw';

const BOOT = (drawSource + bootSource).replace(/^\s*(\/\/.*|\/\*.*\*\/)?\s*/gm, '');

/** Remix's scripts, held in a template where they do nothing until boot.js starts them. */
export function deferScripts(scripts: string): string {
  return `<template id="scripts">${scripts}</template><script>${BOOT}</script>`;
}

/** Marks the tags that LiveHead replaces. React escapes every `<` in their text and attributes. */
function markAsServed(head: string): string {
  return head.replace(/<(title|meta|link|script)\b/g, '<$1 data-served');
}

interface Parts {
  head: string;
  styles: string;
  body: string;
  scripts: string;
}

export function writeDocument({ head, styles, body, scripts }: Parts): string {
  return [
    '<!DOCTYPE html><html lang="en-IN"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    markAsServed(head),
    ...[fraunces, inter].map(
      (font) => `<link rel="preload" href="${font}" as="font" type="font/woff2" crossorigin>`,
    ),
    // The opening band of every inner page wears it, and a background is found late.
    `<link rel="preload" href="${contours}" as="image" fetchpriority="high">`,
    '<link rel="icon" href="/favicon.ico" sizes="32x32">',
    '<link rel="icon" href="/favicon.svg" type="image/svg+xml">',
    '<link rel="apple-touch-icon" href="/apple-touch-icon.png">',
    '<meta name="theme-color" content="#f7f5ee">',
    `<style>${theme}</style>${styles}</head>`,
    `<body><div id="root">${body}</div>${ICON_SPRITE}${scripts}</body></html>`,
  ].join('');
}
