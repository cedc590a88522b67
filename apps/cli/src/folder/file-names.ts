// The name of a file says what it holds, and whose that is.
import { basename } from 'node:path'
import { SLUG_PATTERN } from '@skein/flow'

const KINDS = ['trigger', 'dataset', 'cases', 'gate', 'pinned', 'connection'] as const

/** A gate's `name` is its agent's slug, and a pinned revision's is such as `r3`. A connection has no `agent`. */
export type FileKey = { kind: (typeof KINDS)[number]; agent?: string; name: string }
export type PartFile = FileKey & { file: string }

/** How each kind of file is named, for a message. */
export const NAME_FORMS: Record<FileKey['kind'], string> = {
  trigger: 'AGENT.NAME.trigger.yaml',
  dataset: 'AGENT.NAME.dataset.yaml',
  cases: 'AGENT.NAME.cases.jsonl',
  gate: 'AGENT.gate.yaml',
  pinned: 'AGENT.rNUMBER.pinned.yaml',
  connection: 'NAME.connection.yaml',
}

export const pinnedKey = (agent: string, revision: number): FileKey => ({ kind: 'pinned', agent, name: `r${revision}` })

export const idOf = ({ kind, agent = '', name }: { kind: string; agent?: string; name: string }) =>
  `${kind}/${agent}/${name}`

function split(file: string) {
  const [, stem = '', ending, extension] = /^(.+)\.(\w+)\.(ya?ml|jsonl?)$/i.exec(basename(file)) ?? []
  const kind = KINDS.find((one) => one === ending?.toLowerCase())
  return kind && { stem, kind, fitsExtension: (kind === 'cases') === (extension?.toLowerCase() === 'jsonl') }
}

/** The kind that a file's ending names, whether or not the rest of its name is sound. */
export const kindByEnding = (file: string) => split(file)?.kind

const unescaped = (name: string) => name.replace(/%([\dA-F]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)))

export function partFileOf(file: string): PartFile | undefined {
  const { stem = '', kind, fitsExtension } = split(file) ?? {}
  if (!kind || !fitsExtension) return undefined
  if (kind === 'connection') return { kind, name: unescaped(stem), file }
  const [agent = '', ...rest] = stem.split('.')
  const name = unescaped(rest.join('.'))
  const isSound = kind === 'gate' ? !name : kind === 'pinned' ? /^r[1-9]\d{0,8}$/.test(name) : name !== ''
  return isSound && SLUG_PATTERN.test(agent) ? { kind, agent, name: name || agent, file } : undefined
}

/** A name comes from a server, so nothing in it may lead out of the folder. Windows takes no colon either. */
export function fileNameOf({ kind, agent, name }: FileKey): string {
  const escaped = name.replace(/[^\w. \u0080-\u{10FFFF}-]|^\./gu, (character) => {
    return `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`
  })
  const stem = kind === 'gate' ? agent : kind === 'connection' ? escaped : `${agent}.${escaped}`
  return `${stem}.${kind}.${kind === 'cases' ? 'jsonl' : 'yaml'}`
}
