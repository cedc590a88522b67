import { createHash } from 'node:crypto'
import { parseFeed } from 'feedsmith'
import { JobRefusal } from '../threads/serve.ts'
import { htmlToText } from './html.ts'
import type { FeedItem } from './job.ts'

type Entry = { [Key in keyof FeedItem]?: string }

export function readFeed(text: string, base: string): FeedItem[] {
  return entriesOf(parse(text)).map(({ id, title, link, date, summary }) => {
    const address = link ? (URL.canParse(link, base) ? new URL(link, base).href : link) : null
    return {
      // `state` tells new items from old by this, so it must be there, and the same on each reading.
      id:
        id ??
        address ??
        createHash('sha256')
          .update(JSON.stringify([title, date, summary]))
          .digest('hex'),
      title: title || null,
      link: address,
      date: date ? isoDate(date) : null,
      summary: summary || null,
    }
  })
}

function parse(text: string) {
  try {
    return parseFeed(text.trim())
  } catch {
    throw new JobRefusal('invalid-output', 'The reply is not an RSS or Atom feed')
  }
}

function entriesOf({ format, feed }: ReturnType<typeof parse>): Entry[] {
  switch (format) {
    case 'rss':
      return (feed.items ?? []).map((item) => ({
        id: item.guid?.value,
        title: item.title,
        link: item.link ?? (item.guid?.isPermaLink !== false ? webAddress(item.guid?.value) : undefined),
        date: item.pubDate ?? item.dc?.dates?.[0],
        summary: plain(item.description ?? item.content?.encoded),
      }))
    case 'rdf':
      return (feed.items ?? []).map((item) => ({
        id: item.rdf?.about,
        title: item.title,
        link: item.link,
        date: item.dc?.dates?.[0],
        summary: plain(item.description ?? item.content?.encoded),
      }))
    case 'atom':
      return (feed.entries ?? []).map((entry) => ({
        id: entry.id,
        title: atomText(entry.title),
        link: entry.links?.find(({ rel = 'alternate' }) => rel === 'alternate')?.href,
        date: entry.published ?? entry.updated,
        summary: atomText(entry.summary ?? entry.content),
      }))
    case 'json':
      return (feed.items ?? []).map((item) => ({
        id: item.id,
        title: item.title,
        link: item.url,
        date: item.date_published ?? item.date_modified,
        summary: item.summary ?? item.content_text ?? plain(item.content_html),
      }))
  }
}

const plain = (html: string | undefined) => html && htmlToText(html)
const webAddress = (text: string | undefined) => (/^https?:\/\//.test(text ?? '') ? text : undefined)
const atomText = (text: { value?: string; type?: string } | undefined) =>
  text?.type?.includes('html') ? plain(text.value) : text?.value

/** A date that cannot be read stays as the feed wrote it. */
function isoDate(text: string): string {
  const date = new Date(text)
  return Number.isNaN(date.getTime()) ? text : date.toISOString()
}
