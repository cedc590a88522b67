import { createHash } from 'node:crypto'

const CLOSE = 'window.close()'
const CLOSE_HASH = createHash('sha256').update(CLOSE).digest('base64')

const STYLE = `
  :root { color-scheme: light dark; font: 14px/1.5 system-ui, sans-serif }
  body { max-width: 26rem; margin: 25vh auto 0; padding: 0 1.5rem; overflow-wrap: anywhere }
  h1 { font-size: 1.25rem }
  p + p { opacity: 0.7 }`

/** The page's address holds the code, so it is neither kept nor passed on. */
export const CALLBACK_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${CLOSE_HASH}'; frame-ancestors 'none'`,
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
}

const asHtml = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)

type Ending = {
  /** The window closes itself. */
  closes?: boolean
  /** For a page that took the studio's place, and so is in no window of its own. */
  back?: { href: string; label: string }
}

/** What a person sees when a provider has sent them back. */
export const callbackPage = (title: string, text: string, { closes, back }: Ending = {}) => `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<title>${title} · Skein</title>
<style>${STYLE}</style>
<h1>${title}</h1>
<p>${asHtml(text)}</p>
<p>${back ? `<a href="${asHtml(back.href)}">${back.label}</a>` : 'You can close this window and go back to Skein.'}</p>
${closes ? `<script>${CLOSE}</script>` : ''}`
