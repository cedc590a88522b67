import { join } from 'node:path'
import { tool } from '@langchain/core/tools'
import { createReactAgent } from '@langchain/langgraph/prebuilt'
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite'
import { ChatOpenAI } from '@langchain/openai'
import { z } from 'zod'
import { API_KEY, MOST_TURNS, readPage, SYSTEM, TOOL } from './workloads.js'

export function build({ origin, folder }) {
  const schema = z.object({ report: z.string(), page: z.number() })
  const agent = createReactAgent({
    llm: new ChatOpenAI({ model: 'bench', apiKey: API_KEY, configuration: { baseURL: origin } }),
    tools: [tool((input) => readPage(origin, input), { ...TOOL, schema })],
    prompt: SYSTEM,
    checkpointer: SqliteSaver.fromConnString(join(folder, 'langgraph.db')),
  })
  // Not ChatOpenAI's `streaming: true`, which fetches a tokenizer from the internet to estimate the usage.
  async function run(content) {
    const config = {
      streamMode: 'messages',
      recursionLimit: 2 * MOST_TURNS,
      configurable: { thread_id: crypto.randomUUID() },
    }
    let text = ''
    for await (const [message] of await agent.stream({ messages: [{ role: 'user', content }] }, config)) {
      if (message.getType() === 'ai') text += message.content
    }
    return text
  }
  return { run }
}
