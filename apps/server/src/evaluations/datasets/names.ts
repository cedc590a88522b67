// A dataset is stored in its agent's original names. It is shown and edited in the draft's, and each evaluation gets
// a copy in those of the revision that it runs. So a rename rewrites no case, and changes no case's hash.

import {
  type AgentDocument,
  inOriginalNames,
  inPresentNames,
  type JsonObject,
  originalName,
  presentName,
  stepPathTranslator,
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
  to: Parameters<typeof stepPathTranslator>[1],
): Translation {
  if (!document.originalNames) return { ofCase: (given) => given, ofScorer: (scorer) => scorer }
  const stepPath = stepPathTranslator(document, to)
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

export const fromStored = (document: AgentDocument) => translation(document, inPresentNames, presentName, 'toPresent')
export const toStored = (document: AgentDocument) => translation(document, inOriginalNames, originalName, 'toOriginal')

export type DatasetNames = { shown: Translation; stored: Translation }

export async function datasetNames(org: Org, slug: string): Promise<DatasetNames> {
  const draft = await draftDocument(org, slug)
  return { shown: fromStored(draft), stored: toStored(draft) }
}
