import type { BuildingTool } from './definition.ts'
import { readGuide } from './read-guide.ts'

/** In the order in which a model would use them. */
export const BUILDING_TOOLS: readonly BuildingTool[] = [
  // Learning
  readGuide,
  // Drafts
  // Tests
  // Cases
]
