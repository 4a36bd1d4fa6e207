// The Share dialog: where the post lives, what works there, and the result.

import { html, type TemplateResult } from "lit/html.js";
import { actionButton } from "../app/action.js";
import type { App } from "../app/app.js";
import { downloadBoard } from "../app/files.js";
import { appWords } from "../i18n/app.js";
import { shareWords } from "../i18n/share.js";
import { caption } from "../viewer/caption.js";
import { copying, dialog, tabs } from "../viewer/widgets.js";
import { fields } from "./fields.js";
import { PLATFORMS } from "./platforms.js";
import { linkTo } from "./post.js";
import { result } from "./result.js";
import { Sharing } from "./sharing.js";

const sharings = new WeakMap<App, Sharing>();

function linkBar(app: App, link: string | undefined): TemplateResult {
  const { language } = app.viewer;
  const words = shareWords[language];

  return link
    ? html`<button class="link" @click=${copying(() => link, language)}>${words.copyLink}</button>`
    : html`<div class="note">
        <p class="muted">${appWords[language].tooLargeForLink}</p>
        <button @click=${() => downloadBoard(app)}>${words.downloadInput}</button>
      </div>`;
}

function content(sharing: Sharing): TemplateResult {
  const { app, platform, format } = sharing;
  const words = shareWords[app.viewer.language];
  const post = sharing.sync();
  return html`<div class="share">
    <div class="where">
      <div>
        <p class="question">${words.where}</p>
        ${tabs(
          words.where,
          PLATFORMS,
          platform,
          ({ name }) => words.platforms[name],
          (platform) => sharing.set({ platform, format: platform.formats[0] }),
        )}
      </div>
      ${linkBar(app, post ? post.link : linkTo(app))}
    </div>
    <div class="choices">
      ${tabs(
        words.format,
        platform.formats,
        format,
        (format) => words.formats[format],
        (format) => sharing.set({ format, unreadEnd: undefined }),
      )}
      ${post && fields(sharing, post)}
    </div>
    <div class="result">${post ? result(sharing, post) : caption(app.viewer)}</div>
  </div>`;
}

function openShare(app: App): void {
  const sharing = sharings.get(app) ?? new Sharing(app);
  sharings.set(app, sharing);
  const closed = (): void => {
    sharing.stop();
    app.showDialog();
  };
  app.viewer.session.setPlaying(false);
  app.showDialog(() => {
    const { language } = app.viewer;
    return dialog(shareWords[language].title, content(sharing), closed, language);
  });
}

export function shareButton(app: App): TemplateResult {
  return actionButton(shareWords[app.viewer.language], () => openShare(app), "primary");
}
