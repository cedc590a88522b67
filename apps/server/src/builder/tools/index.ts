import { addCases } from './add-cases.ts'
import { cancelTest } from './cancel-test.ts'
import { checkDraft } from './check-draft.ts'
import type { BuildingTool } from './definition.ts'
import { editCases } from './edit-cases.ts'
import { editDraft } from './edit-draft.ts'
import { evaluate } from './evaluate.ts'
import { readCases } from './read-cases.ts'
import { readDraft } from './read-draft.ts'
import { readEvaluation } from './read-evaluation.ts'
import { readGuide } from './read-guide.ts'
import { readRun } from './read-run.ts'
import { searchCatalog } from './search-catalog.ts'
import { testDraft } from './test-draft.ts'
import { writeDraft } from './write-draft.ts'

/** In the order in which a model would use them. */
export const BUILDING_TOOLS: readonly BuildingTool[] = [
  // Learning
  readGuide,
  searchCatalog,
  // Drafts
  readDraft,
  checkDraft,
  writeDraft,
  editDraft,
  // Tests
  testDraft,
  readRun,
  cancelTest,
  // Cases
  readCases,
  addCases,
  editCases,
  evaluate,
  readEvaluation,
]
