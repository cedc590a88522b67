import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { sendJson } from '../support/scripted-model.ts'
import { CALLING, chatStream, SAYING } from './streams.ts'
import { KEY, standIn } from './support.ts'

const say = SAYING['openai-compatible']
const call = CALLING['openai-compatible']

/** Answers each of the live cases as a good model would. */
function answer({ input, messages, tools, response_format, max_completion_tokens }, response) {
  if (input)
    return sendJson(response, 200, {
      data: input.map((text) => ({ embedding: [text.length, Number(text.replace(/\D/g, ''))] })),
    })
  const { role, content } = messages.at(-1)
  if (role === 'tool') return say(content)
  if (tools) return call(tools[0].function.name, `{"größe":42,"id":${/\d+/.exec(content)}}`)
  if (max_completion_tokens) return chatStream([{ content: '1, 2' }], 'length')
  return say(response_format ? '{"city":"Paris"}' : 'Paris')
}

test('the live cases run against each service that has a key, and name those that are skipped', async () => {
  const good = await standIn({}, answer)
  const bad = await standIn({}, () => say('Lyon'))
  // Nothing else of the environment is passed on, so that a developer's own keys reach no real service from here.
  const env = {
    NO_COLOR: '1',
    GROQ_API_KEY: KEY,
    SKEIN_LIVE_GROQ_URL: good.url,
    SKEIN_LIVE_GROQ_EMBEDDING: 'embedder',
    SKEIN_LIVE_LLAMA_CPP_URL: bad.url,
  }
  const vitest = fileURLToPath(new URL('vitest.mjs', import.meta.resolve('vitest/package.json')))
  const args = [vitest, 'run', '--config', 'test/models/live/vitest.config.ts']
  const cwd = fileURLToPath(new URL('../..', import.meta.url))
  const { code, lines } = await new Promise((resolve) =>
    execFile(process.execPath, args, { cwd, env }, (error, out) =>
      resolve({ code: error?.code, lines: out.split('\n') }),
    ),
  )

  const count = (pattern) => lines.filter((line) => pattern.test(line)).length
  expect({ code, passed: count(/✓.*GROQ/), failed: count(/×.*LLAMA_CPP/), skipped: count(/is skipped: set/) }).toEqual({
    code: 1,
    passed: 8,
    failed: 7,
    skipped: 12,
  })
  expect(count(/OPENAI is skipped: set OPENAI_API_KEY/)).toBe(1)
  expect(good.requests[0].headers.authorization).toBe(`Bearer ${KEY}`)
}, 120_000)
