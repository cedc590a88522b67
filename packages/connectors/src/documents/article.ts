import { Readability } from '@mozilla/readability'
import { parseHTML } from 'linkedom'
import { completeHtml, htmlToText } from './html.ts'
import type { Article } from './job.ts'

export function readArticle(html: string): Article {
  const { document } = parseHTML(completeHtml(html))
  const title = document.querySelector('title')?.textContent ?? ''
  const article = new Readability(document).parse()
  return { title: (article?.title || title).trim(), text: htmlToText(article?.content ?? html) }
}
