// Sends the YAML text of agents to a server, which keeps it for their comments and layout.
import {
  type AgentText,
  agentTextsIn,
  DEFAULT_LIMITS,
  hasComments,
  MOST_YAML_CHARACTERS,
  stringifyJson,
  YAML_TOO_LONG,
} from '@skein/flow'
import { plain } from '../output/plain.ts'
import { readText } from '../project/read-text.ts'
import type { AgentSource } from '../project/sources.ts'
import { type Client, ServerRefusal } from '../remote/client.ts'

const isJson = (file: string) => /\.json$/i.test(file)

function warnOfUnsent(texts: AgentText[], reason: string): void {
  const slugs = new Set(texts.filter(({ text }) => hasComments(text)).map(({ agent }) => agent))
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
