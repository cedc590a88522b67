import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { stepCountIs, streamText, tool } from 'ai'
import { z } from 'zod'
import { API_KEY, MOST_TURNS, readPage, SYSTEM, TOOL } from './workloads.js'

export function build({ origin }) {
  const model = createOpenAICompatible({ name: 'bench', baseURL: origin, apiKey: API_KEY, includeUsage: true })('bench')
  const tools = {
    [TOOL.name]: tool({
      description: TOOL.description,
      inputSchema: z.object({ report: z.string(), page: z.number() }),
      execute: (input) => readPage(origin, input),
    }),
  }
  return {
    run: (prompt) => streamText({ model, system: SYSTEM, prompt, tools, stopWhen: stepCountIs(MOST_TURNS) }).text,
  }
}
