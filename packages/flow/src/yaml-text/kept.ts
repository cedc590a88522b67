import * as z from 'zod'
import { documentToYaml } from '../document/yaml.ts'
import { renamesSchema } from './agent-names.ts'
import { rewriteYaml } from './rewrite.ts'

export type { Renames } from './agent-names.ts'

export const MOST_YAML_CHARACTERS = 1_000_000

export const YAML_TOO_LONG = `Comments are kept for an agent of up to ${MOST_YAML_CHARACTERS.toLocaleString('en-US')} characters of YAML`

export const yamlTextSchema = z.string().max(MOST_YAML_CHARACTERS, YAML_TOO_LONG)

export const keptYamlSchema = z.strictObject({ text: yamlTextSchema, renames: renamesSchema.optional() })

/**
 * How an agent was written. It gives comments and layout, and never meaning: the document may have changed since, and
 * `yamlOf` brings the text up to date.
 */
export type KeptYaml = z.infer<typeof keptYamlSchema>

export const yamlOf = (document: unknown, kept: KeptYaml | null | undefined): string =>
  kept ? rewriteYaml(kept.text, document, kept.renames) : documentToYaml(document)
