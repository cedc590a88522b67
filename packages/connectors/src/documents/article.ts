import { Readability } from '@mozilla/readability'
import { parseHTML } from 'linkedom'
import { completeHtml, htmlToText } from './html.ts'
import type { Article } from './job.ts'
import { checkBox } from './marks.ts'

export function readArticle(html: string): Article {
  const { document } = parseHTML(completeHtml(html))
  const title = document.querySelector('title')?.textContent ?? ''
  // Readability removes every field. In a table or a list of tasks, a check box is part of what the article says.
  for (const box of document.querySelectorAll('td input[type=checkbox], li input[type=checkbox][disabled]')) {
    box.replaceWith(` ${checkBox(box.hasAttribute('checked'))} `)
  }
  const article = new Readability(document).parse()
  return { title: (article?.title || title).trim(), text: htmlToText(article?.content ?? html) }
}
