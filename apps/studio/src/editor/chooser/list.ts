import type { ReactNode } from 'react'
import type { IconKind } from '../../shared/kinds/kind-icon.tsx'

export type Choice = {
  id: string
  label: string
  detail?: string
  icon: IconKind
  /** More text by which it is found. */
  keywords?: string
  /** Its detail is anyone's prose, so a match in that alone counts for less than one in the name of a found choice. */
  hasLooseDetail?: boolean
  /** Listed only when it is searched for. */
  hidden?: boolean
  /** It leads to another list. */
  next?(): List
  choose?(): void
}

/** `note` says what the choices leave out. */
export type Found = { choices: Choice[]; note?: string }

export type List = {
  title: string
  empty?: ReactNode
  /** Shown when a search finds nothing. */
  advice?: ReactNode
  choices: Choice[]
  /** More choices, which the server finds. `arranged` says where they stand. */
  search?(text: string, signal: AbortSignal): Promise<Found>
}

export function matching(choices: Choice[], search: string): Choice[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean)
  if (words.length === 0) return choices.filter(({ hidden }) => !hidden)
  const has = (...texts: (string | undefined)[]) => {
    const text = texts.join(' ').toLowerCase()
    return words.every((word) => text.includes(word))
  }
  const rankOf = ({ label }: Choice) => {
    const [text, wanted] = [label.toLowerCase(), words.join(' ')]
    return [text === wanted, text.startsWith(wanted), has(label), true].indexOf(true)
  }
  return choices
    .filter(({ label, detail, keywords }) => has(label, detail, keywords))
    .sort((a, b) => rankOf(a) - rankOf(b))
}

/**
 * The choices that match, in two parts. `first` needs no server and stays where it is. `later` comes with the server's
 * answer: what that found, with the loose matches under the last one that holds the words itself.
 */
export function arranged(own: Choice[], found: Choice[], search: string): { first: Choice[]; later: Choice[] } {
  const holdsWords = (choice: Choice) => matching([choice], search).length > 0
  const loose = own.filter((choice) => choice.hasLooseDetail && !holdsWords({ ...choice, detail: undefined }))
  return {
    first: own.filter((choice) => !loose.includes(choice)),
    later: found.toSpliced(found.findLastIndex(holdsWords) + 1, 0, ...loose),
  }
}
