import type { BuildingTool } from './definition.ts'

/** In the order in which a model would use them. */
export const BUILDING_TOOLS: readonly BuildingTool[] = [
  // Learning
  // Drafts
  // Tests
  // Cases
]
