import { holdsTerms, searchTerms } from '@skein/flow'
import type { Command } from '../ui/commands.ts'

const MOST_SHOWN = 200

/** These are on every page, so they come after the page's own commands. */
const GENERAL_GROUPS = ['Agent', 'Go to', 'Agents', 'Studio']

/** The commands that hold every word of the search: exact titles first, then titles that start with it or hold it. */
export function rankCommands(commands: readonly Command[], search: string): Command[] {
  const phrase = searchTerms(search).join(' ').toLowerCase()
  const rank = ({ title }: Command) => {
    const name = title.toLowerCase()
    return [name === phrase, name.startsWith(phrase), name.includes(phrase), true].indexOf(true)
  }
  return commands
    .filter(({ title, group, keywords = [] }) => holdsTerms([title, group, ...keywords], search))
    .sort((a, b) => rank(a) - rank(b) || GENERAL_GROUPS.indexOf(a.group) - GENERAL_GROUPS.indexOf(b.group))
    .slice(0, MOST_SHOWN)
}
