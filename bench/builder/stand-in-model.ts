// The model that the built agents call. It answers by a job's rules, so a case shows that the right texts reach the
// model and that its answer is used, and says nothing of how good a prompt is.
import { scriptedModel } from '../../packages/connectors/test/support/scripted-model.ts'

const UNKNOWN = { text: 'This is the stand-in model, which has no rule for this prompt.' }
const BLANKS = { number: 0, integer: 0, boolean: false, array: [], object: {} }

const textOf = ({ content }) => (Array.isArray(content) ? content.map(({ text }) => text).join('\n') : (content ?? ''))

/** A field that the rule does not name gets the rule's text if it can hold that, and else a blank. */
function fill({ properties }, { text, fields = {} }) {
  const valueFor = (name, { type, enum: choices }) => {
    if (name in fields) return fields[name]
    if (choices) return choices.find((choice) => Object.values(fields).includes(choice)) ?? choices[0]
    return BLANKS[[type].flat()[0]] ?? text
  }
  return Object.fromEntries(Object.entries(properties).map(([name, schema]) => [name, valueFor(name, schema)]))
}

/**
 * `rule(asked)` gives `{ text, fields? }` or `{ call: [pattern of a tool's name, arguments] }`. `asked.has` looks in the whole
 * conversation, `asked.last` is the user's last message, and `asked.result` that of a tool since then.
 */
export function standInModel(rule = () => undefined) {
  return scriptedModel(({ messages, tools = [], response_format: format }) => {
    const all = messages.map(textOf).join('\n')
    const reply =
      rule({
        has: (...texts) => texts.every((text) => all.includes(text)),
        last: textOf(messages.findLast(({ role }) => role === 'user')),
        result: messages.at(-1).role === 'tool' ? textOf(messages.at(-1)) : undefined,
      }) ?? UNKNOWN
    if (reply.call) {
      const [pattern, args] = reply.call
      const name = tools.map((tool) => tool.function.name).find((one) => pattern.test(one))
      return name ? { calls: [[name, args]] } : { text: `I have no tool like ${pattern}.` }
    }
    const schema = format?.json_schema?.schema
    return { text: schema ? JSON.stringify(fill(schema, reply)) : reply.text }
  })
}
