import { type Field, type Fields, isRequired, stringifyJson, type Type } from '@skein/flow'

export type DeployedSignature = { slug: string; revision: number; description?: string; inputs: Fields; outputs: Type }

const SCALARS = {
  string: 'string',
  number: 'number',
  integer: 'number',
  boolean: 'boolean',
  any: 'unknown',
  null: 'null',
}

const comment = (text: string | undefined, indent: string) =>
  text ? `${indent}/** ${text.replace(/\s+/g, ' ').replaceAll('*/', '*\\/')} */\n` : ''

function members<T extends { description?: string }>(
  fields: Record<string, T>,
  indent: string,
  member: (field: T, indent: string) => string,
): string {
  const inner = `${indent}  `
  const lines = Object.entries(fields).map(
    ([name, field]) => `${comment(field.description, inner)}${inner}${JSON.stringify(name)}${member(field, inner)}\n`,
  )
  return lines.length === 0 ? 'Record<string, never>' : `{\n${lines.join('')}${indent}}`
}

function inputType(field: Field, indent: string): string {
  if (field.enum) return field.enum.map((choice) => stringifyJson(choice)).join(' | ')
  if (field.type === 'file') return 'SkeinFile | string'
  if (field.type === 'array') return `Array<${field.items ? inputType(field.items, indent) : 'unknown'}>`
  if (field.type !== 'object') return SCALARS[field.type]
  if (!field.fields) return 'Record<string, unknown>'
  return members(field.fields, indent, (one, inner) =>
    isRequired(one) ? `: ${inputType(one, inner)}` : `?: ${inputType(one, inner)} | null`,
  )
}

function outputType(type: Type, indent: string): string {
  if (type.nullable) return `${outputType({ ...type, nullable: false }, indent)} | null`
  if (type.type === 'file') return 'SkeinFile'
  if (type.type === 'array') return `Array<${type.items ? outputType(type.items, indent) : 'unknown'}>`
  if (type.type !== 'object') return SCALARS[type.type]
  return type.fields
    ? members(type.fields, indent, (one, inner) => `${type.mixed ? '?' : ''}: ${outputType(one, inner)}`)
    : 'Record<string, unknown>'
}

export function typesOf(signatures: DeployedSignature[]): string {
  const agents = signatures.map(({ slug, description, inputs, outputs }) => {
    const input = inputType({ type: 'object', fields: inputs }, '    ')
    return `${comment(description, '  ')}  ${JSON.stringify(slug)}: {\n    input: ${input}\n    output: ${outputType(outputs, '    ')}\n  }\n`
  })
  return `// Written by \`skein types\` from the deployed agents.

export type SkeinFile = { id: string; name: string; mediaType: string; size: number }

export interface Agents {
${agents.join('')}}

export type Input<Slug extends keyof Agents> = Agents[Slug]['input']
export type Output<Slug extends keyof Agents> = Agents[Slug]['output']
`
}
