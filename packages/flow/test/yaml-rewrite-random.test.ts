import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Document, isCollection, isScalar, visit } from 'yaml'
import {
  commentsInYaml,
  isEqual,
  isObject,
  parseDocumentText,
  rewriteYaml,
  valueAt,
  withValueAt,
} from '../src/index.ts'

const PIECES = ['one', 'two words', ' ', '\n', '\n\n', '#', ' # no', ': ', '- ', '"', "'", '\\', '\t', '&a', '*a', '|']
const ODD = ['', 'null', 'yes', '007', '1e3', '---', '<<', '{{x}}', '[', ',', '\r\n', '\u00a0', '“a”', '😀', '\0', '!x']
const text = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((parts) => parts.join('')),
  fc.constantFrom(...ODD),
  fc.lorem({ maxCount: 25 }),
)
const key = fc.oneof({ arbitrary: fc.constantFrom(...'abcdef', 'name', 'inputs'), weight: 8 }, fc.constantFrom(...ODD))
const scalar = fc.oneof(text, text, fc.integer(), fc.constantFrom(null, true, 0.5, 1e21, 12345678901234567890123n))
const { value } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, scalar, tie('map'), fc.array(tie('value'), { maxLength: 4 })),
  map: fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
}))
const dice = fc.infiniteStream(fc.noBias(fc.nat(999))).map((stream) => (sides) => stream.next().value % sides)

/** `shared` stands in two places, so it gets an anchor. */
function handWritten(content, shared, roll) {
  const version = roll(6) === 0 ? '1.1' : '1.2'
  const document = new Document({ shared, content, again: [shared] }, { version })
  let count = 0
  visit(document, {
    Node(role, node) {
      if (isCollection(node) && node !== document.contents) node.flow = roll(4) === 0
      if (isScalar(node) && typeof node.value === 'string' && role !== 'key')
        node.type = ['PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_LITERAL', 'BLOCK_FOLDED'][roll(5)]
      if (role !== 'value' && roll(4) === 0) node.commentBefore = ` above ${count++}`
      if (role !== 'value' && roll(5) === 0) node.spaceBefore = true
      if (role !== 'key' && roll(5) === 0) node.comment = ` beside ${count++}`
    },
  })
  const style = { indent: 2 + 2 * roll(2), indentSeq: roll(3) > 0, lineWidth: 40 * roll(3), directives: false }
  const merge = version === '1.1' && isObject(shared) ? 'merged:\n  <<: *a1\n  own: 1\n' : ''
  const whole = `${version === '1.1' ? '%YAML 1.1\n---\n' : ''}${KEPT}\n${document.toString(style)}${merge}`
  return roll(5) === 0 ? whole.replaceAll('\n', '\r\n') : whole
}

const KEPT = "kept:   'as it is'   # and so is this"

const pathsIn = (holder, at = []) =>
  typeof holder === 'object' && holder !== null
    ? Object.entries(holder).flatMap(([name, member]) => {
        const path = [...at, Array.isArray(holder) ? Number(name) : name]
        return [path, ...pathsIn(member, path)]
      })
    : []

function changed(document, [name, member], roll) {
  const paths = pathsIn(document).slice(1)
  if (paths.length === 0) return document
  const path = paths[roll(paths.length)]
  const parent = valueAt(document, path.slice(0, -1))
  const entries = Object.entries(parent)
  const withEntries = (list) =>
    withValueAt(
      document,
      path.slice(0, -1),
      Array.isArray(parent) ? list.map(([, one]) => one) : Object.fromEntries(list),
    )
  switch (roll(path.length === 1 ? 2 : 5)) {
    case 0:
      return withValueAt(document, path, member)
    case 1:
      return withValueAt(document, path, undefined)
    case 2:
      return withEntries(entries.toSpliced(roll(entries.length + 1), 0, [name, member]))
    case 3:
      return withEntries(entries.toReversed())
    default:
      return withEntries(entries.map(([old, one]) => [old === path.at(-1) ? name : old, one]))
  }
}

function readOrSkip(written) {
  try {
    return parseDocumentText(written)
  } catch {
    fc.pre(false)
  }
}

const edits = fc.array(fc.tuple(key, value), { minLength: 1, maxLength: 3 })
const numRuns = 600

test('any text, after any edits, says the new document without being written anew', () => {
  const met = { aliases: 0, merges: 0, crlf: 0 }
  fc.assert(
    fc.property(value, value, edits, dice, (content, shared, changes, roll) => {
      const written = handWritten(content, shared, roll)
      const before = readOrSkip(written)
      const after = changes.reduce((document, change) => changed(document, change, roll), before)
      const result = rewriteYaml(written, after)
      const seen = `${written}\n=======\n${result}`
      expect(isEqual(parseDocumentText(result), after), seen).toBe(true)
      expect(result, seen).toContain(KEPT)
      expect(rewriteYaml(written, before)).toBe(written)
      expect(commentsInYaml(written), seen).toEqual(expect.arrayContaining(commentsInYaml(result)))
      if (written.includes('\r\n')) expect(result).not.toMatch(/(?<!\r)\n/)
      met.aliases += Number(result.includes('*a1'))
      met.merges += Number(result.includes('<<: *a1'))
      met.crlf += Number(result.includes('\r\n'))
    }),
    { seed: 19, numRuns, endOnFailure: true },
  )
  expect(Math.min(...Object.values(met))).toBeGreaterThan(10)
})

test('changing single values loses no comment', () => {
  fc.assert(
    fc.property(value, scalar, dice, (content, member, roll) => {
      const written = handWritten(content, 1, roll)
      const before = readOrSkip(written)
      const isSingle = (path) => typeof valueAt(before, path) !== 'object'
      const paths = pathsIn(before).filter(isSingle)
      const result = rewriteYaml(written, withValueAt(before, paths[roll(paths.length)], member))
      expect(commentsInYaml(result).sort(), `${written}\n=======\n${result}`).toEqual(commentsInYaml(written).sort())
    }),
    { seed: 19, numRuns: numRuns / 2, endOnFailure: true },
  )
})
