// The pieces of the reference as lines for a model.
import { describeType, stringifyJson, type Type } from '@skein/flow'
import type { KindReference, Setting } from '@skein/flow/guide'

export const bullets = (lines: readonly string[]) => lines.map((line) => `- ${line}`).join('\n')
export const fenced = (yaml: string) => `\`\`\`yaml\n${yaml}\n\`\`\``
export const paragraphs = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join('\n\n')

/** `model, prompt, system?` */
export const settingNames = (settings: Pick<Setting, 'name' | 'required'>[]) =>
  settings.map(({ name, required }) => (required ? name : `${name}?`)).join(', ')

export function settingLines(settings: Setting[], indent = ''): string {
  return settings
    .map(({ name, type, required, default: fallback, takesReferences, says, within }) => {
      const facts = [
        type,
        required && 'required',
        fallback !== undefined && `default ${stringifyJson(fallback)}`,
        takesReferences && 'takes references',
      ]
      const line = `${indent}- ${name} (${facts.filter(Boolean).join('; ')}): ${says}`
      return within.length > 0 ? `${line}\n${settingLines(within, `${indent}  `)}` : line
    })
    .join('\n')
}

/** `{ rows: [{ id: integer }], count: integer }` */
export function typeInFull(type: Type): string {
  if (type.items) return `[${typeInFull(type.items)}]`
  const fields = Object.entries(type.fields ?? {}).map(([name, field]) => `${name}: ${typeInFull(field)}`)
  const text = fields.length > 0 ? `{ ${fields.join(', ')} }` : describeType({ ...type, nullable: false })
  return type.nullable ? `${text} or null` : text
}

export const resultInBrief = ({ result }: KindReference) =>
  result.says ?? `{ ${Object.keys(result.type.fields ?? {}).join(', ')} }`

export const armNames = ({ areNamed, fixed }: NonNullable<KindReference['arms']>) =>
  [...(areNamed ? ['those that you name'] : []), ...fixed].join(', ')
