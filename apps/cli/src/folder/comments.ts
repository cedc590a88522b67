// Carries the YAML text of agents between their files and a server, which keeps it for their comments and layout.
import { readFileSync } from 'node:fs'
import {
  type AgentText,
  agentTextsIn,
  commentsInYaml,
  DEFAULT_LIMITS,
  MOST_YAML_CHARACTERS,
  rewriteYaml,
  stringifyJson,
  valueAt,
  YAML_TOO_LONG,
} from '@skein/flow'
import { count, plain } from '../output/plain.ts'
import { readText } from '../project/read-text.ts'
import type { AgentSource } from '../project/sources.ts'
import { readYamlFile } from '../project/yaml-file.ts'
import { type Client, ServerRefusal } from '../remote/client.ts'
import type { FileUpdate } from './write-files.ts'

const isJson = (file: string) => /\.json$/i.test(file)

function warnOfUnsent(texts: AgentText[], reason: string): void {
  const slugs = new Set(texts.filter(({ text }) => commentsInYaml(text).length > 0).map(({ agent }) => agent))
  if (slugs.size > 0)
    console.error(plain(`skein: warning: The comments of ${[...slugs].join(', ')} were not sent. ${reason}`))
}

function textsOf(sources: AgentSource[]): AgentText[] {
  const files = [...new Set(sources.map(({ file }) => file))].filter((file) => !isJson(file))
  const texts = files.flatMap((file) => agentTextsIn(readText(file)))
  const isTooLong = ({ text }: AgentText) => text.length > MOST_YAML_CHARACTERS
  warnOfUnsent(texts.filter(isTooLong), YAML_TOO_LONG)
  return texts.filter((one) => !isTooLong(one))
}

const TOO_LARGE = 'The request would be too large with them. Send fewer agents at once'

function whyRefused(error: unknown): string | undefined {
  if (!(error instanceof ServerRefusal)) return undefined
  if (error.status === 413) return TOO_LARGE
  const isUnknown = error.problems.some(({ field, message }) => field === 'yaml' && message === 'Unknown key')
  return isUnknown ? 'The server is of an earlier release, which does not keep them' : undefined
}

/** Posts an import or its dry run with the agents' texts. Where those are in the way, the agents go without them. */
export async function postWithYaml<Answer>(client: Client, path: string, body: object, sources: AgentSource[]) {
  const yaml = textsOf(sources)
  if (Buffer.byteLength(stringifyJson({ ...body, yaml })) > DEFAULT_LIMITS.requestBytes) warnOfUnsent(yaml, TOO_LARGE)
  else if (yaml.length > 0) {
    try {
      return await client.call<Answer>('POST', path, { ...body, yaml })
    } catch (error) {
      const reason = whyRefused(error)
      if (!reason) throw error
      warnOfUnsent(yaml, reason)
    }
  }
  return client.call<Answer>('POST', path, body)
}

/** With the line ends and the byte order mark of `local`. */
function writtenLike(local: string, text: string): string {
  return (local.startsWith('\uFEFF') ? '\uFEFF' : '') + (local.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
}

/** The update of a file of one agent, for which the server has the text `theirs`. A text without comments erases none. */
export function withServerYaml(update: FileUpdate, theirs: string | undefined, force: boolean): FileUpdate {
  const { file, effect } = update
  if (theirs === undefined || isJson(file)) return update
  if (effect === 'new') return { ...update, text: () => theirs }
  // The server's text would take the place of whatever else the file holds.
  const { documents } = readYamlFile(file)
  if (documents.length !== 1 || !valueAt(documents[0]?.value, ['slug'])) return update
  const local = readFileSync(file, 'utf8')
  const [mine, onServer] = [commentsInYaml(local), commentsInYaml(theirs)]
  const isSame = effect === 'same' && mine.join('\n') === onServer.join('\n')
  if (isSame || onServer.length === 0) return update
  const lacking = (from: string[], among: Set<string>) => from.filter((comment) => !among.has(comment))
  const [lost, gained] = [lacking(mine, new Set(onServer)), lacking(onServer, new Set(mine))]
  const text = () => writtenLike(local, theirs)
  if (effect === 'same' && lost.length === 0)
    return { file, effect: gained.length > 0 ? 'adds' : force ? 'replaces' : 'same', text }
  if (effect === 'same' && gained.length === 0 && !force)
    return { ...update, note: `The server lacks ${count(lost.length, 'comment')} of it. Push it, or pull with --force` }
  return { file, effect: 'replaces', text }
}

/** The file of a pinned revision is written from the server's text only when it is new. */
export function withPinYaml(update: FileUpdate, document: unknown, theirs: string | undefined): FileUpdate {
  if (theirs === undefined || update.effect !== 'new') return update
  return { ...update, text: () => rewriteYaml(`document:\n${theirs.replace(/^(?=.)/gm, '  ')}`, { document }) }
}
