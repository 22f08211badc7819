import { escapeAttribute, escapeText } from 'entities';
import { append } from '../../maps/group-by.ts';
import { remembered } from '../../maps/remembered.ts';
import { contextSlots } from '../../runbook/context.ts';
import { holesOf, type PlacedHole } from '../../runbook/holes.ts';
import { isFillable, isShell, PLACEHOLDER } from '../../runbook/placeholders.ts';
import { travels, typeOf } from '../../runbook/fields.ts';
import { variantFor, WORKLOAD_KINDS } from '../../runbook/variants.ts';
import { highlight, type Stretch } from './highlight.ts';

function coloured(text: string, stretches: Stretch[], from: number, to: number): string {
  let html = '';
  let at = from;
  for (const stretch of stretches) {
    const start = Math.max(stretch.start, from);
    const end = Math.min(stretch.end, to);
    if (start >= end) continue;
    html += `${escapeText(text.slice(at, start))}<span class="${stretch.className}">${escapeText(text.slice(start, end))}</span>`;
    at = end;
  }
  return html + escapeText(text.slice(at, to));
}

function holeHtml({ field, quoting, leads, sweeps }: PlacedHole): string {
  // An object's name reads the same in every syntax but two, so most holes need not say where they stand.
  const isSimple =
    travels(field) && /^(label|object|workload)$/.test(typeOf(field)) && !/regex|scalar/.test(quoting.join());
  const place = isSimple
    ? ''
    : ` data-quoting="${quoting.join(' ')}"${leads ? ' data-leads' : ''}${sweeps ? ' data-sweeps' : ''}`;
  return `<var data-field="${field}"${place}>&lt;${field}&gt;</var>`;
}

function withHoles(text: string, language: string): string {
  // To a grammar `<pod>` is two redirections. A word of the same length keeps the offsets true.
  const stretches = highlight(text.replace(PLACEHOLDER, '_$1_'), language);
  const slots = isShell(language) ? contextSlots(text) : [];
  const marks = [
    ...holesOf(text, language).map((hole) => ({ ...hole, html: holeHtml(hole) })),
    ...slots.map(({ at, flag }) => ({ start: at, end: at, html: `<span data-flag="${flag}"></span>` })),
  ].sort((a, b) => a.start - b.start);
  let html = '';
  let at = 0;
  for (const mark of marks) {
    html += coloured(text, stretches, at, mark.start) + mark.html;
    at = mark.end;
  }
  return html + coloured(text, stretches, at, text.length);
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
