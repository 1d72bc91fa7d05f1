/** A page of the manual, which the build renders from the Markdown in docs/. */
import { html } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import type { PageModule, View } from '../page.ts';
import { manualSource } from './source.ts';

export function manualView(page: { title: string; html: string }): View {
  const content = html`<div class="manual" lang="en">${unsafeHTML(page.html)}</div>`;
  return { title: page.title, content };
}

export async function loadManualPage(name: string): Promise<PageModule> {
  const source = await manualSource(name);
  const title = source.querySelector('h1')?.textContent ?? '';
  return { page: () => manualView({ title, html: source.innerHTML }) };
}
