import * as z from 'zod'
import { notFound } from '../../platform/errors.ts'
import { paragraphs } from '../guide/lines.ts'
import { overview, TOPIC_LIST } from '../guide/overview.ts'
import { TOPICS, topicMeantBy } from '../guide/topics.ts'
import { defineTool } from './definition.ts'

const MOST_TOPICS = 12
const FOR_THE_OVERVIEW = /^(?:overview|guide|all|index|kinds)?$/i

const topicSchema = z.string().max(200)

export const readGuide = defineTool({
  name: 'read_guide',
  title: 'Read the guide',
  description:
    'How to write an agent. Without a topic: a short guide to the format, which lists the topics. With topics, such as a kind of step: each in full, with an example.',
  permission: 'agents:read',
  readOnly: true,
  input: z.object({
    topic: z
      .union([topicSchema, z.array(topicSchema).max(100)])
      .optional()
      .describe('One topic or a list, such as ["llm", "loops"]'),
  }),
  async run(_workspace, { topic }) {
    const asked = [topic ?? []].flat().flatMap((names) => names.split(',').map((name) => name.trim()))
    const named = asked.filter((name) => !FOR_THE_OVERVIEW.test(name))
    if (named.length === 0) return overview()
    const found = [...new Set(named.flatMap((name) => topicMeantBy(name) ?? []))]
    const unknown = named.filter((name) => !topicMeantBy(name)).slice(0, MOST_TOPICS)
    const refusal = `There is no topic ${unknown.join(', ')}. The topics are ${TOPIC_LIST}.`
    if (found.length === 0) throw notFound(refusal)
    return paragraphs(
      asked.some((name) => name && FOR_THE_OVERVIEW.test(name)) && overview(),
      ...found.slice(0, MOST_TOPICS).flatMap((name) => [`# ${name}`, TOPICS[name]?.()]),
      found.length > MOST_TOPICS && `Left out, for another call: ${found.slice(MOST_TOPICS).join(', ')}.`,
      unknown.length > 0 && refusal,
    )
  },
})
