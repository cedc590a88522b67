import { didYouMean } from '../nearest.ts'
import { toToolName } from './settings.ts'

/** One of a server's tools, and the name under which a model gets it. */
export type OfferedTool = { name: string; modelName: string }

/**
 * Names that convert to the same, such as `get-sum` and `get.sum`, are told apart by an ending. It comes from the name
 * itself, so that it never passes to another tool when the server's list changes.
 */
export function offeredTools(names: readonly string[]): OfferedTool[] {
  const counts = new Map<string, number>()
  for (const converted of names.map(toToolName)) counts.set(converted, (counts.get(converted) ?? 0) + 1)
  return names.map((name) => {
    const converted = toToolName(name)
    return { name, modelName: converted === name || counts.get(converted) === 1 ? converted : withEnding(name) }
  })
}

/** The tool that an entry of `allow` means, by the server's name for it or the model's. */
export function findAllowed(entry: string, names: readonly string[]): { name: string } | { problem: string } {
  if (names.includes(entry)) return { name: entry }
  const [name, ...others] = names.filter((one) => toToolName(one) === entry || withEnding(one) === entry)
  if (name === undefined) return { problem: `has no tool ${entry}.${didYouMean(entry, names)}` }
  if (others.length === 0) return { name }
  return { problem: `has several tools that ${entry} could mean: ${[name, ...others].join(', ')}. Name one of them.` }
}

function withEnding(name: string): string {
  // FNV-1a
  let hash = 0x811c9dc5
  for (let i = 0; i < name.length; i++) hash = Math.imul(hash ^ name.charCodeAt(i), 0x01000193)
  return `${toToolName(name).slice(0, 55)}_${(hash >>> 0).toString(16).padStart(8, '0')}`
}
