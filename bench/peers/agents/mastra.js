import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { Agent } from '@mastra/core/agent'
import { createTool } from '@mastra/core/tools'
import { z } from 'zod'
import { API_KEY, MOST_TURNS, readPage, SYSTEM, TOOL } from './workloads.js'

export function build({ origin }) {
  const agent = new Agent({
    id: 'reader',
    name: 'reader',
    instructions: SYSTEM,
    model: createOpenAICompatible({ name: 'bench', baseURL: origin, apiKey: API_KEY, includeUsage: true })('bench'),
    tools: {
      [TOOL.name]: createTool({
        id: TOOL.name,
        description: TOOL.description,
        inputSchema: z.object({ report: z.string(), page: z.number() }),
        execute: (input) => readPage(origin, input),
      }),
    },
  })
  return { run: async (prompt) => (await agent.stream(prompt, { maxSteps: MOST_TURNS })).text }
}
