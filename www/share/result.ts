// What the author takes away: a preview of the real thing, and the snippet or file.

import { keyed } from "lit/directives/keyed.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { download } from "../app/files.js";
import { secondsOf } from "../export/images.js";
import { stepsShown } from "../export/range.js";
import { shareWords } from "../i18n/share.js";
import { copying, iconButton } from "../viewer/widgets.js";
import type { Job } from "./job.js";
import { isPicture } from "./platforms.js";
import type { Post } from "./post.js";
import { isLocal, reachOf } from "./reach.js";
import type { Sharing } from "./sharing.js";
import { siteAddress } from "./snippets.js";

/** A post with nothing in it but the snippet. */
/** In a low window the player shrinks, so that its controls stay in the preview. */
const BLANK_POST = `<!doctype html><meta name="color-scheme" content="light dark">
<style>body{margin:10px}path-tally{height:calc(100vh - 20px)}iframe{display:block;max-height:calc(100vh - 20px)}</style><body>`;

function preview(sharing: Sharing, post: Post, snippet: string | undefined): unknown {
  const { viewer } = sharing.app;
  const words = shareWords[viewer.language];
  const { still, gif, page = snippet && BLANK_POST + snippet } = sharing.job?.preview ?? {};
  // A new frame for each page: navigating the old one would add to the tab's history.
  if (!isPicture(post.format))
    return page && keyed(page, html`<iframe title=${words.preview} .srcdoc=${page}></iframe>`);
  const isPaused = sharing.isPreviewPaused;
  const toggle = (): void => sharing.set({ isPreviewPaused: !isPaused });
  const face = isPaused ? "play" : "pause";
  return html`${still && html`<img alt=${words.preview} src=${gif && !isPaused ? gif : still} />`}
    ${gif && iconButton(face, viewer.words[face], toggle)}`;
}

function status(sharing: Sharing, { format, choices, platform }: Post, job: Job): TemplateResult {
  const { viewer } = sharing.app;
  const words = shareWords[viewer.language];
  const line = (text: string, action?: unknown): TemplateResult =>
    html`<span class="muted" role="status">${text}</span>${action}`;
  const retry = html`<button @click=${() => sharing.retry()}>${viewer.words.retry}</button>`;
  if (job.state === "cancelled") return line(viewer.words.cancelled, retry);
  if (job.state === "failed") return line(format === "html" ? words.noSource : words.noPicture, retry);
  if (!job.file) {
    job.progress.ariaLabel = words.making;
    const cancel = html`${job.progress}<button @click=${() => job.cancel()}>${viewer.words.cancel}</button>`;
    return line(words.making, format === "gif" ? cancel : nothing);
  }
  const frames = stepsShown(choices.range).length;
  const { mostMegabytes = Number.POSITIVE_INFINITY } = platform;
  const facts = [
    format === "gif" && words.length(frames, secondsOf(frames, choices.frameRate)),
    words.size(job.file.size),
    job.file.size > mostMegabytes * 1e6 && words.overLimit(mostMegabytes),
  ];
  return line(facts.filter(Boolean).join(" · "));
}

function fileBar(sharing: Sharing, post: Post, job: Job): TemplateResult {
  const words = shareWords[sharing.app.viewer.language];
  return html`<div class="bar making">
    <button class="primary" ?disabled=${!job.file} @click=${() => job.file && download(post.fileName, job.file)}>
      ${words.download(words.formats[post.format])}
    </button>
    ${status(sharing, post, job)}
  </div>`;
}

function snippetBox(sharing: Sharing, { format, platform }: Post, snippet: string): TemplateResult {
  const { language } = sharing.app.viewer;
  const words = shareWords[language];
  const kind = !isPicture(format) ? "html" : platform.takesMarkdown ? "markdown" : "address";
  const selectAll = (event: Event): void => (event.currentTarget as HTMLTextAreaElement).select();
  return html`<div class="snippet">
    <textarea readonly rows=${kind === "html" ? 4 : 2} aria-label=${words.snippet} .value=${snippet} @focus=${selectAll}></textarea>
    <button class=${kind === "html" ? "primary" : ""} @click=${copying(() => snippet, language)}>${words.copy[kind]}</button>
  </div>`;
}

/** Why readers could not use what refers to this page's address. */
function reachWarning(sharing: Sharing): TemplateResult | undefined {
  const words = shareWords[sharing.app.viewer.language];
  const site = siteAddress();
  const reach = reachOf(site);
  const isEmbedded = sharing.format === "element" || sharing.format === "iframe";
  if (reach === "insecure" && isEmbedded) return html`<p class="warning">${words.insecure}</p>`;
  if (!isLocal(reach)) return undefined;
  return html`<p class="warning">
    <b>${words.unreachable[reach](site.host || `${site.protocol}//`)}</b>
    ${isEmbedded ? words.publish : words.publishForLinks}
  </p>`;
}

export function result(sharing: Sharing, post: Post): TemplateResult {
  const words = shareWords[sharing.app.viewer.language];
  const { job } = sharing;
  const { snippet, format, platform } = post;
  if (!job && !snippet) {
    const offerFile = (): void => sharing.offerFile();
    return html`<div class="preview refusal">
      <p>${format === "iframe" ? words.tooLargeForFrame : words.tooLargeToPaste}</p>
      <button class="primary" @click=${offerFile}>${words.useFile}</button>
    </div>`;
  }
  const advice = isPicture(format)
    ? words.placePicture[platform.name]
    : format === "html"
      ? words.placeFile
      : (words.placePlayer[platform.name] ?? words.placeHtml);
  return html`<div class="preview">${preview(sharing, post, snippet)}</div>
    <p>${advice}</p>
    ${job && fileBar(sharing, post, job)} ${snippet && snippetBox(sharing, post, snippet)} ${reachWarning(sharing)}`;
}
