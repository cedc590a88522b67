export const PAGE_BYTES = 5000
export const MOST_TURNS = 60
export const TOOL = { name: 'read_page', description: 'Reads one page of a report' }
export const SYSTEM = 'Read what you are asked to, and then answer.'
export const API_KEY = 'sk-bench-0123456789abcdef'
export const TOOL_KEY = 'tool-key-0123456789abcdef'

/** The model calls the tool `calls` times, one call a turn, and then answers in `chunks` pieces. */
export const WORKLOADS = {
  'a reply of 500 chunks': { calls: 0, chunks: 500 },
  '10 tool calls of 5 kB': { calls: 10, chunks: 5 },
  '50 tool calls of 5 kB': { calls: 50, chunks: 5 },
}

export const promptOf = ({ calls, chunks }, report) => `Read ${calls} pages of ${report}. Answer in ${chunks} words.`

export function taskIn(prompt) {
  const [, calls, report, chunks] = /Read (\d+) pages of (\S+)\. Answer in (\d+) words/.exec(prompt)
  return { calls: Number(calls), chunks: Number(chunks), report }
}

/** It names the report and the pages that reached the model, so a contender that skips or mixes up work is found. */
export const answerOf = ({ calls, chunks }, report) =>
  Array.from({ length: chunks }, (_, i) => (i === 0 ? `${report}:${calls}` : ` word${i}`))

/** The tool, for the contenders whose tools are functions. */
export async function readPage(origin, { report, page }) {
  const response = await fetch(`${origin}/pages/${report}/${page}`, { headers: { 'x-api-key': TOOL_KEY } })
  return response.text()
}
