import { escapeAttribute, escapeText } from 'entities';
import { append } from '../../maps/group-by.ts';
import { remembered } from '../../maps/remembered.ts';
import { contextSlots } from '../../runbook/context.ts';
import { holesOf, type PlacedHole } from '../../runbook/holes.ts';
import { isFillable, isShell, PLACEHOLDER } from '../../runbook/placeholders.ts';
import { travels, typeOf } from '../../runbook/fields.ts';
import { variantFor, WORKLOAD_KINDS } from '../../runbook/variants.ts';
import { highlight } from './highlight.ts';

function holeHtml({ field, quoting, leads, sweeps }: PlacedHole): string {
  // An object's name reads the same in every syntax but two, so most holes need not say where they stand.
  const isSimple =
    travels(field) && /^(label|object|workload)$/.test(typeOf(field)) && !/regex|scalar/.test(quoting.join());
  const place = isSimple
    ? ''
    : ` data-quoting="${quoting.join(' ')}"${leads ? ' data-leads' : ''}${sweeps ? ' data-sweeps' : ''}`;
  return `<var data-field="${field}"${place}>&lt;${field}&gt;</var>`;
}

/** Colours, holes and context slots overlap, so each is written into the cells of the characters that it covers. */
function withHoles(text: string, language: string): string {
  const cells = text.split('').map((character) => escapeText(character));
  for (const hole of holesOf(text, language)) cells.fill('', hole.start, hole.end)[hole.start] = holeHtml(hole);
  // To a grammar `<pod>` is two redirections. A word of the same length keeps the offsets true.
  for (const { offset, content, color } of highlight(text.replace(PLACEHOLDER, '_$1_'), language)) {
    cells[offset] = `<span class="${color}">${cells[offset]}`;
    cells[offset + content.length - 1] += '</span>';
  }
  for (const { at, flag } of isShell(language) ? contextSlots(text) : [])
    cells[at - 1] += `<span data-flag="${flag}"></span>`;
  return cells.join('');
}

/** Many pages hold the same command, and highlighting is the dearest part of rendering. */
function oncePerBlock(work: (text: string, language: string) => string): typeof work {
  const inLanguage = remembered((language: string) => remembered((text: string) => work(text, language)));
  return (text, language) => inLanguage(language)(text);
}

/** Code whose text is exactly the author's, with each placeholder in a `var` that a field can fill. */
export const codeHtml = oncePerBlock((text, language) =>
  isFillable(language) ? withHoles(text, language) : escapeText(text),
);

/** A template for each way in which the block differs by the kind of its workload. */
export const variantsHtml = oncePerBlock((text, language) => {
  if (!isShell(language) || !text.includes('<workload>')) return '';
  const kindsOf = new Map<string, string[]>();
  for (const kind of WORKLOAD_KINDS) {
    const { text: own, notes } = variantFor(text, kind);
    if (own === text && notes.length === 0) continue;
    const note = notes.length > 0 ? ` data-note="${escapeAttribute(notes.join(' '))}"` : '';
    const rest = `${note}${own === '' ? ' data-unfit' : ''}>${own === text ? '' : codeHtml(own, language)}`;
    append(kindsOf, rest, kind);
  }
  return [...kindsOf].map(([rest, kinds]) => `<template data-kinds="${kinds.join(' ')}"${rest}</template>`).join('');
});
