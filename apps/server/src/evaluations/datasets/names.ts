// A dataset is stored in its agent's original names. It is shown and edited in the draft's, and each evaluation gets
// a copy in those of the revision that it runs. So a rename rewrites no case, and changes no case's hash.

import {
  type AgentDocument,
  allSteps,
  inOriginalNames,
  inPresentNames,
  type JsonObject,
  originalName,
  presentName,
} from '@skein/flow'
import type { Org } from '../../agents/context.ts'
import { draftDocument } from '../../agents/dependents/names.ts'
import type { Case } from './case.ts'
import type { Scorer } from './scorers.ts'

/** The parts of a case whose keys are paths of steps, such as `each[3].send`. */
export const BY_STEP = ['effects', 'approvals', 'calls'] as const

/** Each may be a step, a tool or a sub-agent. */
export const namesInPath = (path: string) => path.replace(/\[\d*\]/g, '').split('.')

export type Translation = { ofCase(given: Case): Case; ofScorer(scorer: Scorer): Scorer }

export const mapKeys = (record: JsonObject, map: (key: string) => string): JsonObject =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [map(key), value]))

function translation(
  document: AgentDocument,
  values: typeof inPresentNames,
  name: typeof presentName,
  steps: Map<string, string>,
): Translation {
  if (!document.originalNames) return { ofCase: (given) => given, ofScorer: (scorer) => scorer }
  function stepPath(path: string): string {
    const [step = ''] = namesInPath(path)
    return (steps.get(step) ?? step) + path.slice(step.length)
  }
  return {
    ofCase(given) {
      const input = values(document, 'inputs', given.input)
      const translated = { ...given, input, expected: values(document, 'outputs', given.expected) }
      for (const part of BY_STEP) if (given[part]) translated[part] = mapKeys(given[part], stepPath)
      return translated
    },
    ofScorer(scorer) {
      if ('field' in scorer) return { ...scorer, field: name(document, 'outputs', scorer.field) }
      return 'name' in scorer ? { ...scorer, name: stepPath(scorer.name) } : scorer
    },
  }
}

/** By original name. A step that was renamed and then extracted is still reached by its name alone. */
function stepsOf(document: AgentDocument): [original: string, present: string][] {
  const noted = Object.keys(document.originalNames?.steps ?? {})
  const names = new Set([...noted, ...allSteps(document).map(({ name }) => name)])
  return [...names].map((name) => [originalName(document, 'steps', name), name])
}

export const fromStored = (document: AgentDocument) =>
  translation(document, inPresentNames, presentName, new Map(stepsOf(document)))

export function toStored(document: AgentDocument): Translation {
  const steps = stepsOf(document).map(([original, present]) => [present, original] as const)
  return translation(document, inOriginalNames, originalName, new Map(steps))
}

export type DatasetNames = { shown: Translation; stored: Translation }

export async function datasetNames(org: Org, slug: string): Promise<DatasetNames> {
  const draft = await draftDocument(org, slug)
  return { shown: fromStored(draft), stored: toStored(draft) }
}
