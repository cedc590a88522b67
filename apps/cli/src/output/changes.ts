import type { Change, Item, NewAddress } from '@skein/server/bundle'

/** Short, for a list: `trigger briefing/nightly`. */
export const labelOf = ({ kind, agent, name }: Item) =>
  `${kind} ${agent === undefined || kind === 'gate' || kind === 'agent' ? name : `${agent}/${name}`}`

const EFFECTS: Record<Change['effect'], string> = {
  new: 'new',
  changed: 'changed',
  same: 'unchanged',
  kept: 'kept on the server',
  skipped: 'not taken',
}

function lineOf(change: Change): string {
  const { kind, effect, summary } = change
  if (effect === 'kept' && kind !== 'agent') return `${labelOf(change)}: kept on the server, though it was not sent`
  return `${labelOf(change)}: ${EFFECTS[effect]}${summary ? `. ${summary}` : ''}`
}

/** What stays the same gets no line. */
export const changeLines = (changes: Change[]): string[] =>
  changes.filter(({ effect }) => effect !== 'same').map(lineOf)

/** `serverUrl` stands in where the server does not know its public address. */
export const addressLines = (addresses: NewAddress[], serverUrl: string): string[] =>
  addresses.flatMap(({ agent, name, path, url, secret }) => [
    `address of ${agent}/${name}: ${url ?? serverUrl + path}`,
    ...(secret === undefined ? [] : [`secret of ${agent}/${name}, shown only now: ${secret}`]),
  ])
