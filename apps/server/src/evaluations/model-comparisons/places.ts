import {
  type AgentDocument,
  allSteps,
  callsIn,
  canonicalText,
  originalName,
  type Path,
  type Step,
  withValueAt,
} from '@skein/flow'
import type { CallTree } from '../../agents/registry/call-tree.ts'
import { modelsNamedBy } from '../running/stand-ins.ts'

/** Where a document names a model. */
export type Place = {
  /** The same in every version of the agent, and after a rename that the document notes. */
  key: string
  agent: string
  /** The revision, if it is reached by a pin. No change to a draft reaches it then. */
  pinned: number | null
  step: string
  /** Within the step. */
  path: Path
  model: string
  /** The step's other settings, to tell whether it has been edited. */
  rest: string
}

const restOf = (step: Step) =>
  canonicalText(modelsNamedBy(step).reduce((rest, { path }) => withValueAt(rest, path, ''), { ...step, name: '' }))

export function placesIn(document: AgentDocument, pinned: number | null = null): Place[] {
  const agent = document.slug
  return allSteps(document).flatMap((step) =>
    modelsNamedBy(step).map(({ name: model, path }) => {
      // A member of a list may move, so the list as a whole is the setting.
      const setting = path.filter((part) => typeof part === 'string')
      const key = JSON.stringify([agent, pinned, originalName(document, 'steps', step.name), ...setting])
      return { key, agent, pinned, step: step.name, path, model, rest: restOf(step) }
    }),
  )
}

/** The root agent's first. */
export function placesInTree({ agent: root, agents }: CallTree): Place[] {
  const reached = new Map([[root.document.slug, { document: root.document, pinned: null as number | null }]])
  for (const { document } of reached.values()) {
    for (const { agent, revision } of callsIn(document)) {
      const [key, callee] = [revision ? `${agent}/${revision}` : agent, agents(agent, revision)]
      if (callee && !reached.has(key)) reached.set(key, { document: callee.document, pinned: revision ?? null })
    }
  }
  return [...reached.values()].flatMap(({ document, pinned }) => placesIn(document, pinned))
}

export const placeView = ({ agent, pinned, step, path }: Place) => ({ agent, pinned, step, path })
