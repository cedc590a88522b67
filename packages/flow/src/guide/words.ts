// What a schema cannot say. It stands apart from the definitions, so that neither the studio nor a run loads it.
import type { CommonSettings } from '../document/step-settings.ts'
import type { Json } from '../json.ts'
import type { Kind, StepOf } from '../kinds/index.ts'
import type { ToolKind, ToolOf } from '../tools/index.ts'
import type { commonToolSettings } from '../tools/settings.ts'

/** `within` is for a setting that has settings of its own, and must name them all. */
export type SettingWords = string | { says: string; default?: Json; within?: Record<string, SettingWords> }

export type WordsFor<Settings> = Record<keyof Settings, SettingWords>

export type Explanation = {
  /** What a writer would trip over, one matter each. */
  rules: string[]
  /** Whole agents in YAML, which compile against `EXAMPLE_CATALOG` with no problem. */
  examples: [string, ...string[]]
}

/** The first example's first step of the kind gives the type of the result. */
export type KindWords<K extends Kind> = Explanation & {
  settings: WordsFor<Omit<StepOf<K>, 'kind' | keyof CommonSettings>>
  /** Only where the settings decide which fields the result has. */
  result?: string
}

export type ToolWords<K extends ToolKind> = Explanation & {
  summary: string
  settings: WordsFor<Omit<ToolOf<K>, 'kind' | keyof typeof commonToolSettings>>
}
