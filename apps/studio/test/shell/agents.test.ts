import { execFileSync } from 'node:child_process'
import { SLUG_PATTERN } from '@skein/flow'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { executeCommand } from '../../src/pages/agents/example-request.ts'
import { freeSlug, slugProblem } from '../../src/shared/agents/slug.ts'

test('a name gives a readable slug', () => {
  expect(freeSlug('Résumé reader (v2)', [])).toBe('resume-reader-v2')
  expect(freeSlug('24h support', [])).toBe('agent-24h-support')
  expect(freeSlug('翻訳', ['agent'])).toBe('agent-2')
})

test('any name gives a slug that is valid and free', () => {
  const name = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ minLength: 80 }))
  const property = fc.property(name, (text) => {
    const taken = [freeSlug(text, [])]
    expect(freeSlug(text, taken)).toMatch(SLUG_PATTERN)
    expect(slugProblem(freeSlug(text, taken), taken)).toBeUndefined()
    if (!SLUG_PATTERN.test(text)) expect(slugProblem(text, [])).toContain('lower-case')
  })
  fc.assert(property, { seed: 1 })
})

test('a shell hands curl the example body unchanged', () => {
  const awkward = `it's "$HOME" \`date\` \\`
  const inputs = { tone: { type: 'string', enum: [awkward] }, extra: { type: 'number', required: false } }
  const command = executeCommand('http://127.0.0.1/v1/default', 'greeter', 'execute', inputs)
  const printed = execFileSync('sh', ['-c', `curl() { printf '%s\\n' "$@"; }\n${command}`], { encoding: 'utf8' })
  expect(JSON.parse(printed.trim().split('\n').at(-1))).toEqual({ input: { tone: awkward } })
})
