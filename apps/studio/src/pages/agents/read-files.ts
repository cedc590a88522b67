import { agentTextsIn, formatPath, type Limits, limitMessage, parseAgentBundle, valueAt } from '@skein/flow'
import { bundleSchema } from '@skein/server/bundle'
import { joinParts, type Parts } from './import-parts.ts'

/** What each of these YAML or JSON files holds. An error names its file. */
export async function readAgentFiles(files: readonly File[], limits: Limits) {
  const bytes = files.reduce((sum, { size }) => sum + size, 0)
  if (bytes > limits.requestBytes) {
    throw new Error(limitMessage('This import', 'requestBytes', limits))
  }
  return Promise.all(files.map(readAgentFile))
}

const partsSchema = bundleSchema.omit({ agents: true, pinned: true })

function partsIn(exported: unknown): Parts {
  const { data, error } = partsSchema.safeParse(exported)
  const [issue] = error?.issues ?? []
  if (issue) throw new Error(`${formatPath(issue.path.filter((key) => typeof key !== 'symbol'))}: ${issue.message}`)
  const { triggers = [], datasets = [], gates = [], connections = [], leftOut = [] } = data ?? {}
  return { triggers, datasets, gates, connections, leftOut }
}

async function readAgentFile(file: File) {
  try {
    const written = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer())
    const { exports, ...bundle } = parseAgentBundle(written)
    if (bundle.agents.length === 0) throw new Error('It holds no agent.')
    // The server sees all files as one list, and could name only a place in that.
    const withoutSlug = bundle.agents.findIndex((agent) => !valueAt(agent, ['slug']))
    const subject = bundle.agents.length > 1 ? `Its entry ${withoutSlug + 1}` : 'It'
    if (withoutSlug >= 0) throw new Error(`${subject} has no slug, so it is not an agent.`)
    const yaml = agentTextsIn(written)
    return { name: file.name, ...bundle, yaml, parts: joinParts(exports.map(partsIn), () => true) }
  } catch (cause) {
    const reason = cause instanceof TypeError ? 'It is not UTF-8 text. Save it as UTF-8.' : (cause as Error).message
    throw new Error(`${file.name} cannot be read. ${reason.split(':\n')[0]}`, { cause })
  }
}
